// This file moves data between records, which keep the fields of one item together, and vectors,
// which keep one field of several items together. A gather instruction could load each field, but
// loading whole records and transposing them is several times as fast.
namespace rl::fast::HWY_NAMESPACE {

/// The four 32-bit fields of one record in each lane.
using RecordLanes = std::array<Ints, 4>;

#if HWY_TARGET == HWY_SCALAR

template <class AddressOf>
RecordLanes gather_records(AddressOf address_of) {
    std::array<std::int32_t, 4> fields{};
    std::memcpy(fields.data(), address_of(0), sizeof fields);
    return {Ints(fields[0]), Ints(fields[1]), Ints(fields[2]), Ints(fields[3])};
}

template <class PointAt>
std::array<Ints, 2> gather_snapped(PointAt point_at) {
    const Point point = point_at(0);
    return {Ints(static_cast<int>(snap(point.x))), Ints(static_cast<int>(snap(point.y)))};
}

template <class DoublesFrom>
Ints rounded_and_wrapped(DoublesFrom doubles_from) {
    return Ints(static_cast<std::int32_t>(std::llrint(hn::GetLane(doubles_from(0).raw))));
}

inline Floats greater_of_neighbors(const Floats& first, const Floats& second) {
    return max_lanes(first, second);
}

inline std::array<Ints, 2> gather_pairs(const std::int32_t* table, const std::int32_t* indices) {
    return {Ints(table[*indices]), Ints(table[*indices + 1])};
}

#else

/// Most shuffles work within blocks of four lanes.
using BlockTag = hn::Full128<std::int32_t>;

/// Makes a vector out of blocks. `block_at(i)` must return the block that starts at lane i.
template <class Tag, class BlockAt>
Vector<Tag> join_blocks(BlockAt block_at, int first_lane = 0) {
    constexpr int lanes = hn::MaxLanes(Tag());
    if constexpr (lanes == 4) {
        return block_at(first_lane).raw;
    } else {
        return hn::Combine(Tag(), join_blocks<hn::Half<Tag>>(block_at, first_lane + lanes / 2).raw,
                           join_blocks<hn::Half<Tag>>(block_at, first_lane).raw);
    }
}

/// Alternates the lanes of two vectors, taken as values of type T, within each block. The first
/// result has those of the lower half of the block, and the second those of the upper half.
template <class T>
std::array<Ints, 2> interleave(const Ints& x, const Ints& y) {
    const hn::Repartition<T, IntTag> tag;
    const auto p = hn::BitCast(tag, x.raw);
    const auto q = hn::BitCast(tag, y.raw);
    return {hn::BitCast(IntTag(), hn::InterleaveLower(tag, p, q)),
            hn::BitCast(IntTag(), hn::InterleaveUpper(tag, p, q))};
}

/// Transposes the 4x4 matrix that four vectors have in each block.
inline RecordLanes transposed(const RecordLanes& rows) {
    const std::array upper = interleave<std::int32_t>(rows[0], rows[1]);
    const std::array lower = interleave<std::int32_t>(rows[2], rows[3]);
    const std::array left = interleave<std::int64_t>(upper[0], lower[0]);
    const std::array right = interleave<std::int64_t>(upper[1], lower[1]);
    return {left[0], left[1], right[0], right[1]};
}

/// Loads the 16 bytes at `address_of(lane)` for each lane. `convert` may change the records while
/// each is still a block of a vector.
template <class AddressOf, class Convert = std::identity>
RecordLanes gather_records(AddressOf address_of, Convert convert = {}) {
    const auto row = [&](int i) -> Ints {
        return convert(join_blocks<IntTag>([&](int lane) {
            const void* const record = address_of(lane + i);
            return Vector<BlockTag>::load(static_cast<const std::int32_t*>(record));
        }));
    };
    return transposed({row(0), row(1), row(2), row(3)});
}

/// Rounds doubles of a size under 2^51 to integers, by adding 1.5 * 2^52. The even lanes of the
/// result have the low 32 bits of those integers.
inline Ints round_into_even_lanes(const Doubles& x) {
    return hn::BitCast(IntTag(), (x + Doubles(0x1.8p52)).raw);
}

/// Rounds two vectors of doubles into one vector of integers, modulo 2^32. `doubles_from(i)` must
/// return the doubles for the lanes from i on.
template <class DoublesFrom>
Ints rounded_and_wrapped(DoublesFrom doubles_from) {
    return hn::ConcatEven(IntTag(), round_into_even_lanes(doubles_from(double_lane_count)).raw,
                          round_into_even_lanes(doubles_from(0)).raw);
}

/// Returns x and y of `point_at(lane)` for each lane, rounded to fixed point.
template <class PointAt>
std::array<Ints, 2> gather_snapped(PointAt point_at) {
    const auto snap_all = [](const Ints& points) {
        return round_into_even_lanes(Doubles(hn::BitCast(DoubleTag(), points.raw)) *
                                     Doubles(fixed_one));
    };
    const RecordLanes halves = gather_records([&](int lane) { return &point_at(lane); }, snap_all);
    return {halves[0], halves[2]};
}

/// Puts two vectors end to end, and returns the greater of lanes 0 and 1, of 2 and 3, and so on.
inline Floats greater_of_neighbors(const Floats& first, const Floats& second) {
    return hn::Max(hn::ConcatEven(FloatTag(), second.raw, first.raw),
                   hn::ConcatOdd(FloatTag(), second.raw, first.raw));
}

/// Looks up the entry at `indices[lane]` and the one after it, for each lane.
inline std::array<Ints, 2> gather_pairs(const std::int32_t* table, const std::int32_t* indices) {
    const auto two_pairs = [&](int i) {
        return join_blocks<IntTag>([&](int lane) -> Vector<BlockTag> {
            const hn::Half<BlockTag> pair;
            return hn::Combine(BlockTag(), hn::LoadU(pair, table + indices[lane + i + 2]),
                               hn::LoadU(pair, table + indices[lane + i]));
        });
    };
    const std::array mixed = interleave<std::int32_t>(two_pairs(0), two_pairs(1));
    return interleave<std::int64_t>(mixed[0], mixed[1]);
}

#endif

/// For each mask of up to eight lanes, this lists the lanes that are true.
inline constexpr auto true_lanes = [] {
    std::array<std::array<std::uint8_t, 8>, 256> lists{};
    for (unsigned bits = 0; bits < lists.size(); ++bits) {
        for (unsigned rest = bits, count = 0; rest != 0; rest &= rest - 1)
            lists[bits][count++] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
    return lists;
}();

/// Stores the lanes in which `where` is true side by side, and returns their number. It writes a
/// whole vector. Only AVX-512 has an instruction for this, and Highway 1.0 is slow without it.
template <class Tag>
int store_compressed(const Vector<Tag>& values, const Mask& where, hn::TFromD<Tag>* to) {
    const unsigned bits = where.bits();
    if constexpr (lane_count == 16) {
        hn::StoreU(hn::Compress(values.raw, hn::RebindMask(Tag(), where.raw)), Tag(), to);
    } else {
        const hn::Rebind<std::uint8_t, Tag> bytes;
        const auto lanes = hn::PromoteTo(IntTag(), hn::LoadU(bytes, true_lanes[bits].data()));
        hn::StoreU(hn::TableLookupLanes(values.raw, hn::IndicesFromVec(Tag(), lanes)), Tag(), to);
    }
    return std::popcount(bits);
}

/// Prefetches what lies some bytes past an item, which may be past the end of its list.
inline void prefetch_address(const void* item, std::size_t bytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): only an integer may point outside the list.
    hwy::Prefetch(reinterpret_cast<const char*>(reinterpret_cast<std::uintptr_t>(item) + bytes));
}

/// Prefetches `count` items of a list, from `first` on.
template <class Item>
void prefetch_ahead(std::span<const Item> items, std::size_t first, std::size_t count) {
    constexpr std::size_t cache_line = 64;
    for (std::size_t offset = 0; offset < count * sizeof(Item); offset += cache_line)
        prefetch_address(items.data(), first * sizeof(Item) + offset);
}

/// Loads one record of 16 bytes for each lane.
template <class Record>
RecordLanes load_records(const Record* from) {
    static_assert(sizeof(Record) == 16);
    return gather_records([from](int lane) { return from + lane; });
}

template <class Record>
void store_records(const RecordLanes& fields, Record* to) {
    static_assert(sizeof(Record) == 16);
    hn::StoreInterleaved4(fields[0].raw, fields[1].raw, fields[2].raw, fields[3].raw, IntTag(),
                          reinterpret_cast<std::int32_t*>(to));
}

}  // namespace rl::fast::HWY_NAMESPACE
