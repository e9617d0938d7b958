"""The strongly connected components of a directed graph, by Tarjan's method without recursion."""

from collections.abc import Iterator, Sequence


def components(successors: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Each component comes after all those that it can reach."""
    unseen, finished = -1, len(successors)
    lowest = [unseen] * len(successors)
    stack: list[int] = []
    for root in range(len(successors)):
        if lowest[root] != unseen:
            continue
        lowest[root] = 0
        stack.append(root)
        path = [(root, 0, iter(successors[root]))]
        while path:
            node, height, remaining = path[-1]
            if (child := next((each for each in remaining if lowest[each] == unseen), None)) is not None:
                lowest[child] = len(stack)
                path.append((child, len(stack), iter(successors[child])))
                stack.append(child)
                continue
            path.pop()
            lowest[node] = min([height, *(lowest[each] for each in successors[node])])
            if lowest[node] == height:
                component, stack[height:] = stack[height:], []
                for member in component:
                    lowest[member] = finished
                yield component
