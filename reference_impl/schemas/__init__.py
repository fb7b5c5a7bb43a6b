"""What a provider declares of its blocks, and what follows from that for bodies, values and references."""
