"""The ways into compiled code. Importing this compiles them, or loads them from the cache."""

from cardnight.bigtwo.bots.compiled.compiler import cached_kernel
from cardnight.bigtwo.bots.core import tasks

think = cached_kernel(tasks.think)
solve = cached_kernel(tasks.solve)
