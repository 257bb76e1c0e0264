"""Finding the files of two collections that stand for the same team."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from headcoach.disk.names import AmigaPath, folded, folded_path, nearest_name, split_suffix
from headcoach.sources.input_file import InputFile
from headcoach.team.versions import are_versions, share_in_common

Pairs = list[tuple[InputFile | None, InputFile | None]]


def paired(ones: Sequence[InputFile], others: Sequence[InputFile]) -> Pairs:
    """Every file once, with its partner if it has one. Case and suffixes do not count.

    Files of one name belong together if they lie at the same place. They also do if one merely
    lies deeper, as in a disk's drawer for teams, and they have mostly the same players.
    """
    by_name: dict[str, tuple[list[InputFile], list[InputFile]]] = defaultdict(lambda: ([], []))
    for side, files in enumerate((ones, others)):
        for file in files:
            by_name[name_key(file.file_name or "")][side].append(file)
    partners: dict[str, InputFile] = {}
    for its_ones, its_others in by_name.values():
        for find in (_at_one_place, _versions):
            for one, other in find(its_ones, its_others):
                if one in its_ones and other in its_others:
                    partners[one.name] = other
                    its_ones.remove(one)
                    its_others.remove(other)
    taken = {other.name for other in partners.values()}
    pairs: Pairs = [(one, partners.get(one.name)) for one in ones]
    return pairs + [(None, other) for other in others if other.name not in taken]


def name_key(file_name: str) -> str:
    """The same for a file and its copy on a disk, whose name may have been cut."""
    return folded(nearest_name(f"{split_suffix(file_name)[0]}.team"))


def drawer_key(folders: Sequence[str]) -> AmigaPath:
    return folded_path(tuple(map(nearest_name, folders)))


def _at_one_place(
    ones: Sequence[InputFile], others: Sequence[InputFile]
) -> list[tuple[InputFile, InputFile]]:
    pairs = [
        (a, b) for a, b in product(ones, others) if drawer_key(a.folders) == drawer_key(b.folders)
    ]
    return sorted(pairs, key=lambda pair: pair[0].file_name != pair[1].file_name)


def _versions(
    ones: Sequence[InputFile], others: Sequence[InputFile]
) -> list[tuple[InputFile, InputFile]]:
    """Those with the most folders in common come first, and then the most alike."""
    ranked = []
    for one, other in product(ones, others):
        short, long = sorted((drawer_key(one.folders), drawer_key(other.folders)), key=len)
        if long[len(long) - len(short) :] != short:
            continue
        if one.data == other.data:
            ranked.append(((len(short), 2.0), one, other))
        elif are_versions(one.document, other.document):
            ranked.append(((len(short), share_in_common(one.document, other.document)), one, other))
    return [
        (one, other) for _, one, other in sorted(ranked, key=lambda each: each[0], reverse=True)
    ]
