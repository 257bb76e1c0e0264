"""Floppy and hard-drive images, and the emulators. The only package that imports amitools."""
