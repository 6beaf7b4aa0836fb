"""Machine instructions for the primitives of `core.bits`, `core.memory` and `core.simd`.

LLVM splits the wide vectors to fit whatever registers the processor has.
"""

import inspect
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from cardnight.bigtwo.bots.core import bits, memory, simd
from cardnight.bigtwo.bots.core.simd import WIDTH, WORD_BITS

_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_FALSE = ir.IntType(1)(0)
_ZEROS = _VECTOR(None)


class _VectorType(types.Type):
    pass


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector_type: _VectorType) -> None:
        super().__init__(manager, vector_type, _VECTOR)  # type: ignore[no-untyped-call]


_VECTOR_TYPE = _VectorType("Vector")


def _implements(primitive: Callable[..., Any], result: Any) -> Callable[[Any], None]:
    """Compile calls of `primitive` with the decorated function, which is given an IR builder and
    the arguments: whole numbers as 64 bits, reals as 32, a pointer as one to rows, and a record
    as a pointer to its words."""

    def register(emit: Callable[..., Any]) -> None:
        def result_type(*_: Any) -> Any:
            return result

        result_type.__signature__ = inspect.signature(primitive)  # type: ignore[attr-defined]
        type_callable(primitive)(lambda _: result_type)

        @lower_builtin(primitive, types.VarArg(types.Any))  # type: ignore[untyped-decorator]
        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            pairs = zip(signature.args, arguments, strict=True)
            value = emit(builder, *(_plain(context, builder, *pair) for pair in pairs))
            return context.get_dummy_value() if result is types.none else value

    return register


def _plain(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.CPointer):
        return builder.bitcast(value, _VECTOR.as_pointer())
    if isinstance(kind, types.Record):
        return builder.bitcast(value, ir.VectorType(_WORD, kind.size // 8).as_pointer())
    if kind == _VECTOR_TYPE:
        return value
    plain = types.float32 if isinstance(kind, types.Float) else types.int64
    return context.cast(builder, value, kind, plain)


@type_callable(memory.pointer)
def _pointer_type(_context: Any) -> Any:
    return lambda items: types.CPointer(items.dtype)


@lower_builtin(memory.pointer, types.Array)  # type: ignore[untyped-decorator]
def _pointer(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return context.make_array(signature.args[0])(context, builder, arguments[0]).data


@_implements(memory.copy_fields, types.none)
def _copy_fields(builder: Any, source: Any, target: Any) -> None:
    builder.store(builder.load(source, align=8), target, align=8)


@_implements(bits.count, types.int64)
def _count(builder: Any, word: Any) -> Any:
    return builder.ctpop(word)


@_implements(bits.lowest, types.int64)
def _lowest(builder: Any, word: Any) -> Any:
    return builder.cttz(word, _FALSE)


@_implements(bits.highest, types.int64)
def _highest(builder: Any, word: Any) -> Any:
    return builder.sub(_WORD(63), builder.ctlz(word, _FALSE))


@_implements(bits.scramble, types.int64)
def _scramble(builder: Any, word: Any) -> Any:
    product = builder.mul(word, _WORD(bits.MULTIPLIER))
    return builder.and_(builder.add(product, _WORD(bits.INCREMENT)), _WORD(bits.WORD))


@_implements(simd.load, _VECTOR_TYPE)
def _load(builder: Any, rows: Any, row: Any) -> Any:
    return builder.load(builder.gep(rows, [row]), align=4)


@_implements(simd.store, types.none)
def _store(builder: Any, rows: Any, row: Any, vector: Any) -> None:
    builder.store(vector, builder.gep(rows, [row]), align=4)


@_implements(simd.add_scaled, _VECTOR_TYPE)
def _add_scaled(builder: Any, vector: Any, other: Any, scale: Any) -> Any:
    first = builder.insert_element(_ZEROS, scale, _WORD(0))
    scales = builder.shuffle_vector(first, first, _lane_numbers([0] * WIDTH))
    return builder.fadd(vector, builder.fmul(other, scales, flags=["contract"]), flags=["contract"])


@_implements(simd.where_positive, _VECTOR_TYPE)
def _where_positive(builder: Any, test: Any, vector: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", test, _ZEROS), vector, _ZEROS)


@_implements(simd.dot, types.float32)
def _dot(builder: Any, vector: Any, other: Any) -> Any:
    sums = builder.fmul(vector, other)
    while half := sums.type.count // 2:
        halves = (_lane_numbers(list(range(start, start + half))) for start in (0, half))
        sums = builder.fadd(*(builder.shuffle_vector(sums, sums, which) for which in halves))
    return builder.extract_element(sums, _WORD(0))


@_implements(simd.positives, types.int64)
def _positives(builder: Any, rows: Any, word: Any) -> Any:
    part = ir.VectorType(ir.FloatType(), WORD_BITS)
    numbers = builder.load(builder.gep(builder.bitcast(rows, part.as_pointer()), [word]), align=4)
    return builder.bitcast(builder.fcmp_ordered(">", numbers, part(None)), _WORD)


def _lane_numbers(numbers: list[int]) -> Any:
    return ir.VectorType(ir.IntType(32), len(numbers))(numbers)
