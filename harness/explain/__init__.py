"""Why a configuration surprises: a run of the reference, watched and judged."""
