"""The compatibility site: results files in, one page and a Markdown summary out."""
