"""An ADF as the formats that record whole tracks: an extended ADF, and SuperCard Pro's flux."""

import struct

import numpy as np

TRACKS, SECTORS, SECTOR_BYTES = 160, 11, 512
TRACK_BYTES = SECTORS * SECTOR_BYTES
SYNC = "0100010010001001" * 2
CELLS_A_TURN, TICKS_A_CELL = 101_376, 79


def extended_adf(adf):
    table = struct.pack(">2H2I", 0, 0, TRACK_BYTES, 8 * TRACK_BYTES) * TRACKS
    return b"UAE-1ADF" + struct.pack(">2H", 0, TRACKS) + table + adf


def flux_image(adf):
    tracks = [_flux(number, adf[number * TRACK_BYTES :]) for number in range(TRACKS)]
    header = b"SCP" + bytes([0x19, 4, 1, 0, TRACKS - 1, 1]) + bytes(7)
    offsets = len(header) + 4 * TRACKS + np.cumsum([0, *map(len, tracks[:-1])])
    return header + offsets.astype("<u4").tobytes() + b"".join(tracks)


def _flux(track, data):
    sectors = (_sector(track, number, data[number * SECTOR_BYTES :]) for number in range(SECTORS))
    cells = np.concatenate([_clocked(np.zeros(400, int)), *sectors])
    cells = np.concatenate([cells, _clocked(np.zeros((CELLS_A_TURN - len(cells)) // 2, int))])
    ticks = np.diff(np.flatnonzero(cells), prepend=-2) * TICKS_A_CELL
    header = b"TRK" + struct.pack("<B3I", track, ticks.sum(), len(ticks), 16)
    return header + ticks.astype(">u2").tobytes()


def _sector(track, number, data):
    label, payload = (
        _odd_then_even(bytes([255, track, number, SECTORS - number])),
        _odd_then_even(data[:SECTOR_BYTES]),
    )
    header = np.concatenate([label, np.zeros(128, int)])
    body = np.concatenate(
        [header, _checksum(header), _checksum(payload), payload, np.zeros(16, int)]
    )
    return np.concatenate([np.array(list(SYNC), int), _clocked(body, previous=1)])


def _odd_then_even(data):
    bits = np.unpackbits(np.frombuffer(data, np.uint8))
    return np.concatenate([bits[::2], bits[1::2]])


def _checksum(bits):
    return np.concatenate([np.zeros(16, int), np.bitwise_xor.reduce(bits.reshape(-1, 16))])


def _clocked(bits, previous=0):
    """MFM: a clock bit goes between two zeros."""
    clocks = 1 - (bits | np.concatenate([[previous], bits[:-1]]))
    return np.column_stack([clocks, bits]).ravel()
