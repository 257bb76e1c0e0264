"""ADF images and FS-UAE. The only package that imports amitools."""
