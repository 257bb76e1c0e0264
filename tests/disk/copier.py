"""A tiny AmigaDOS program that copies files, assembled here so that no cross-compiler is needed."""

import struct

OPEN_LIBRARY, OPEN, CLOSE, READ, WRITE = -552, -30, -36, -42, -48
DELAY, FLUSH_TICKS = -198, 150
OLD_FILE, NEW_FILE = 1005, 1006
BUFFER_BYTES = 1024
HUNK_HEADER, HUNK_CODE, HUNK_END = 0x3F3, 0x3E9, 0x3F2


class Assembler:
    def __init__(self):
        self.code, self.labels, self.references = bytearray(), {}, []

    def emit(self, opcodes, label=None):
        """68000 instructions in hex. A label follows as a 16-bit displacement."""
        self.code += bytes.fromhex(opcodes)
        if label:
            self.references.append((len(self.code), label))
            self.code += bytes(2)

    def label(self, name, data=b""):
        self.labels[name] = len(self.code)
        self.code += data + bytes(len(data) % 2)

    def call(self, function):
        self.emit("4eae" + struct.pack(">h", function).hex())  # jsr function(a6)

    def executable(self):
        for at, label in self.references:
            struct.pack_into(">h", self.code, at, self.labels[label] - at)
        code = self.code + bytes(-len(self.code) % 4)
        longs = len(code) // 4
        header = struct.pack(">8I", HUNK_HEADER, 0, 1, 0, 0, longs, HUNK_CODE, longs)
        return header + code + struct.pack(">I", HUNK_END)


def copier(pairs):
    """Copies each source to its target, in order. A source that cannot be opened is passed over.

    After a copy to a disk it waits, so that the file system writes out what it holds.
    """
    program = Assembler()
    emit = program.emit
    emit("48e7 3f3e")  # movem.l d2-d7/a2-a6,-(sp)
    emit("2c78 0004")  # move.l 4.w,a6
    emit("43fa", "dos")  # lea dos(pc),a1
    emit("7000")  # moveq #0,d0
    program.call(OPEN_LIBRARY)
    emit("2c40")  # move.l d0,a6
    emit("47fa", "buffer")  # lea buffer(pc),a3
    for number in range(len(pairs)):
        _copy(program, number)
        if not pairs[number][1].startswith("OUT:"):
            emit(f"223c {FLUSH_TICKS:08x}")  # move.l #ticks,d1
            program.call(DELAY)
    emit("4cdf 7cfc")  # movem.l (sp)+,d2-d7/a2-a6
    emit("7000 4e75")  # moveq #0,d0; rts
    program.label("dos", b"dos.library\0")
    for number, (source, target) in enumerate(pairs):
        program.label(f"source {number}", source.encode("latin-1") + b"\0")
        program.label(f"target {number}", target.encode("latin-1") + b"\0")
    program.label("buffer", bytes(BUFFER_BYTES))
    return program.executable()


def _copy(program, number):
    emit = program.emit
    _open(program, f"source {number}", OLD_FILE)
    emit("2800 6700", f"done {number}")  # move.l d0,d4; beq done
    _open(program, f"target {number}", NEW_FILE)
    emit("2a00 6700", f"done {number}")  # move.l d0,d5; beq done
    program.label(f"more {number}")
    emit(f"2204 240b 263c {BUFFER_BYTES:08x}")  # move.l d4,d1; move.l a3,d2; move.l #size,d3
    program.call(READ)
    emit("2600 6f00", f"close {number}")  # move.l d0,d3; ble close
    emit("2205 240b")  # move.l d5,d1; move.l a3,d2
    program.call(WRITE)
    emit("6000", f"more {number}")  # bra more
    program.label(f"close {number}")
    for handle in ("2205", "2204"):  # move.l d5,d1, and then move.l d4,d1
        emit(handle)
        program.call(CLOSE)
    program.label(f"done {number}")


def _open(program, name, mode):
    program.emit("41fa", name)  # lea name(pc),a0
    program.emit(f"2208 243c {mode:08x}")  # move.l a0,d1; move.l #mode,d2
    program.call(OPEN)
