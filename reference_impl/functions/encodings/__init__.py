"""Text and values to and from base64, gzip, character sets, CSV, JSON and YAML."""
