// This file implements the lane types of raster/lanes.hpp as SIMD vectors, so that interpolation
// and the shaders run here unchanged.
namespace rl::fast::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Highway selects a vector type by an empty "tag" type.
using FloatTag = hn::CappedTag<float, 16>;
using IntTag = hn::Rebind<std::int32_t, FloatTag>;
using DoubleTag = hn::CappedTag<double, 8>;
/// The number of floats or 32-bit integers in a vector.
inline constexpr int lane_count = hn::MaxLanes(FloatTag());
/// The number of doubles in a vector.
inline constexpr int double_lane_count = hn::MaxLanes(DoubleTag());

/// An aligned array with one element for each lane.
template <class T>
struct alignas(64) LaneArray : std::array<T, lane_count> {};

/// A wrapper that forces a vector to be passed in memory. The shaders are compiled for no
/// particular instruction set until they are inlined here, so a caller and a shader could disagree
/// about which registers hold a plain vector. A type with a user-defined copy constructor is always
/// passed in memory.
template <class Raw>
struct PassedInMemory {
    PassedInMemory(Raw value) : raw(value) {}

    // NOLINTNEXTLINE(modernize-use-equals-default)
    PassedInMemory(const PassedInMemory& other) : raw(other.raw) {}
    PassedInMemory& operator=(const PassedInMemory& other) = default;
    ~PassedInMemory() = default;

    Raw raw;
};

/// One boolean for each lane.
struct Mask : PassedInMemory<hn::Mask<FloatTag>> {
    using PassedInMemory::PassedInMemory;
    /// Makes a mask in which only the first `count` lanes are true.
    explicit Mask(int count) : PassedInMemory(hn::FirstN(FloatTag(), count)) {}

    /// Makes a mask whose lane i is bit i of `bits`.
    static Mask from_bits(const std::int32_t& bits) {
        return hn::LoadMaskBits(FloatTag(), reinterpret_cast<const std::uint8_t*>(&bits));
    }
    [[nodiscard]] bool any() const { return !hn::AllFalse(FloatTag(), raw); }

    [[nodiscard]] bool all() const { return hn::AllTrue(FloatTag(), raw); }

    /// Returns an integer whose bit i is lane i.
    [[nodiscard]] unsigned bits() const {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(FloatTag(), raw, bytes.data());
        if constexpr (lane_count <= 8) return bytes[0];
        return std::bit_cast<std::uint16_t>(std::array{bytes[0], bytes[1]});
    }
};

/// A SIMD vector. Its constructor from a single value copies that value to every lane.
template <class Tag>
struct Vector : PassedInMemory<hn::Vec<Tag>> {
    using Lane = hn::TFromD<Tag>;
    using PassedInMemory<hn::Vec<Tag>>::raw;

    Vector(hn::Vec<Tag> value) : PassedInMemory<hn::Vec<Tag>>(value) {}
    explicit Vector(Lane scalar) : Vector(hn::Set(Tag(), scalar)) {}
    Vector() : Vector(hn::Zero(Tag())) {}

    /// Returns 0, 1, 2 and so on.
    static Vector iota() { return hn::Iota(Tag(), 0); }
    static Vector load(const Lane* from) { return hn::LoadU(Tag(), from); }
    void store(Lane* to) const { hn::StoreU(raw, Tag(), to); }

    [[nodiscard]] Lane least() const { return hn::GetLane(hn::MinOfLanes(Tag(), raw)); }
    [[nodiscard]] Lane greatest() const { return hn::GetLane(hn::MaxOfLanes(Tag(), raw)); }

    /// Stores only the lanes in which `where` is true. The other lanes may be read and written
    /// back, so the whole vector at `to` must belong to this thread. A load right after a masked
    /// store has to wait for it, so data that is read again soon is better stored whole.
    void store(Lane* to, const Mask& where) const {
        // Sixteen lanes mean AVX-512, which has a quick masked store.
        if constexpr (lane_count == 16) {
            hn::BlendedStore(raw, hn::RebindMask(Tag(), where.raw), Tag(), to);
        } else {
            hn::StoreU(hn::IfThenElse(hn::RebindMask(Tag(), where.raw), raw, hn::LoadU(Tag(), to)),
                       Tag(), to);
        }
    }
};

using Floats = Vector<FloatTag>;
using Ints = Vector<IntTag>;
using Doubles = Vector<DoubleTag>;

// clang-format off
template <class T> Vector<T> operator+(const Vector<T>& x, const Vector<T>& y) { return hn::Add(x.raw, y.raw); }
template <class T> Vector<T> operator-(const Vector<T>& x, const Vector<T>& y) { return hn::Sub(x.raw, y.raw); }
template <class T> Vector<T> operator*(const Vector<T>& x, const Vector<T>& y) { return hn::Mul(x.raw, y.raw); }
template <class T> Vector<T> operator/(const Vector<T>& x, const Vector<T>& y) { return hn::Div(x.raw, y.raw); }
template <class T> Vector<T> min_lanes(const Vector<T>& x, const Vector<T>& y) { return hn::Min(x.raw, y.raw); }
template <class T> Vector<T> max_lanes(const Vector<T>& x, const Vector<T>& y) { return hn::Max(x.raw, y.raw); }
template <class T> Mask operator<(const Vector<T>& x, const Vector<T>& y) { return hn::RebindMask(FloatTag(), hn::Lt(x.raw, y.raw)); }
template <class T> Mask equal(const Vector<T>& x, const Vector<T>& y) { return hn::RebindMask(FloatTag(), hn::Eq(x.raw, y.raw)); }

inline Mask operator&(const Mask& x, const Mask& y) { return hn::And(x.raw, y.raw); }
inline Mask operator|(const Mask& x, const Mask& y) { return hn::Or(x.raw, y.raw); }
inline Mask operator!(const Mask& x) { return hn::Not(x.raw); }
inline Ints operator&(const Ints& x, const Ints& y) { return hn::And(x.raw, y.raw); }
inline Ints operator|(const Ints& x, const Ints& y) { return hn::Or(x.raw, y.raw); }
inline Mask and_not(const Mask& x, const Mask& y) { return hn::AndNot(y.raw, x.raw); }
inline Ints and_not(const Ints& x, const Ints& y) { return hn::AndNot(y.raw, x.raw); }
template <int Bits> Ints shift_left(const Ints& x) { return hn::ShiftLeft<Bits>(x.raw); }
inline Ints shift_left(const Ints& x, const Ints& bits) { return hn::Shl(x.raw, bits.raw); }
template <int Bits> Ints shift_right(const Ints& x) { return hn::ShiftRight<Bits>(x.raw); }

inline Floats floor_lanes(const Floats& x) { return hn::Floor(x.raw); }
inline Floats sqrt_lanes(const Floats& x) { return hn::Sqrt(x.raw); }
inline Floats sign_of(const Floats& x) { return hn::CopySignToAbs(Floats(1.0F).raw, x.raw); }
inline Floats to_float(const Ints& n) { return hn::ConvertTo(FloatTag(), n.raw); }
inline Ints bits_of(const Floats& x) { return hn::BitCast(IntTag(), x.raw); }
inline Floats from_bits(const Ints& n) { return hn::BitCast(FloatTag(), n.raw); }
inline Ints gather(const std::int32_t* table, const Ints& i) { return hn::GatherIndex(IntTag(), table, i.raw); }
inline Floats gather(const float* table, const Ints& i) { return hn::GatherIndex(FloatTag(), table, i.raw); }
// clang-format on

/// Truncates toward zero, for |x| < 2^31. Highway's own conversion spends three more instructions
/// on values outside that range.
inline Ints to_int(const Floats& x) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return hn::Vec<IntTag>{_mm512_cvttps_epi32(x.raw.raw)};
#elif HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
    return hn::Vec<IntTag>{_mm256_cvttps_epi32(x.raw.raw)};
#else
    return hn::ConvertTo(IntTag(), x.raw);
#endif
}

template <class Tag>
Vector<Tag> select(const Mask& mask, const Vector<Tag>& if_true, const Vector<Tag>& if_false) {
    return hn::IfThenElse(hn::RebindMask(Tag(), mask.raw), if_true.raw, if_false.raw);
}

inline Ints byte_of(const Ints& n, int index) {
    if (index == 0) return n & Ints(255);
    // A table lookup picks bytes from the same four lanes, and an index of 0x80 picks a zero.
    const Ints first_byte = shift_left<2>(Ints::iota() & Ints(3));
    return hn::TableLookupBytesOr0(n.raw,
                                   (first_byte + Ints(static_cast<int>(0x80808000U) + index)).raw);
}

inline Floats exponent_of(const Floats& x) {
    return to_float(shift_right<23>(bits_of(x)) - Ints(127));
}

inline Floats power_of_two(const Floats& n) {
    return from_bits(shift_left<23>(to_int(n + Floats(127.0F))));
}

/// Loads 32-bit values as a vector of doubles.
template <class T>
Doubles load_widened(const T* from) {
    return hn::PromoteTo(DoubleTag(), hn::LoadU(hn::Rebind<T, DoubleTag>(), from));
}

/// Stores a vector of doubles as 32-bit values. Conversion to integers truncates.
template <class T>
void store_narrowed(const Doubles& x, T* to) {
    const hn::Rebind<T, DoubleTag> narrow;
    hn::StoreU(hn::DemoteTo(narrow, x.raw), narrow, to);
}

/// Truncates two vectors of doubles into one vector of integers. `doubles_from(i)` must return the
/// doubles for the lanes from i on.
template <class DoublesFrom>
Ints narrowed(DoublesFrom doubles_from) {
    const hn::Rebind<std::int32_t, DoubleTag> narrow;
#if HWY_TARGET == HWY_SCALAR
    return hn::DemoteTo(narrow, doubles_from(0).raw);
#else
    return hn::Combine(IntTag(), hn::DemoteTo(narrow, doubles_from(double_lane_count).raw),
                       hn::DemoteTo(narrow, doubles_from(0).raw));
#endif
}

/// Applies `srgb_to_linear` or its inverse to a color. Both are long, and are needed in many
/// places.
template <bool ToLinear>
// NOLINTNEXTLINE(performance-unnecessary-value-param): only the copy must be in memory.
[[gnu::noinline, gnu::flatten]] Rgb<Floats> convert_color(Rgb<Floats> color) {
    return ToLinear ? rl::decode(color, ColorSpace::linear) : rl::encode(color, ColorSpace::linear);
}

// These take the place of the templates in raster/color_space.hpp.
inline Rgb<Floats> decode(const Rgb<Floats>& color, ColorSpace color_space) {
    if (color_space == ColorSpace::srgb) return color;
    return convert_color<true>(color);
}

inline Rgb<Floats> encode(const Rgb<Floats>& color, ColorSpace color_space) {
    if (color_space == ColorSpace::srgb) return color;
    return convert_color<false>(color);
}

/// Clamps the weights in the lanes that are outside the triangle, as `BarycentricSetup::at` does.
inline Weights<Floats> clamp_if_outside(const Floats& first, const Floats& second,
                                        const Floats& third) {
    const Mask outside = min_lanes(min_lanes(first, second), third) < Floats();
    const Weights<Floats> clamped = clamp_weights(first, second, third);
    return {select(outside, clamped.second, second), select(outside, clamped.third, third)};
}

/// Packs the top byte of each channel into the four bytes of an Rgba8. With unsigned numbers, that
/// is `r >> 24 | g >> 24 << 8 | b >> 24 << 16`, and an opaque alpha.
inline Ints pack_top_bytes(const Rgb<Ints>& color) {
    // A table lookup picks bytes from the same four lanes, and an index of 0x80 picks a zero.
    const auto move_to = [](const Ints& channel, int byte) {
        const Ints top_byte = shift_left<2>(Ints::iota() & Ints(3)) + Ints(3);
        const Ints others(static_cast<int>(0x80808080U & ~(0xFFU << 8 * byte)));
        return Ints(
            hn::TableLookupBytesOr0(channel.raw, (top_byte * Ints(1 << 8 * byte) | others).raw));
    };
    return move_to(color.r, 0) | move_to(color.g, 1) | move_to(color.b, 2) |
           Ints(std::bit_cast<std::int32_t>(Rgba8{}));
}

/// Rounds colors as `quantize` does, and packs each into the four bytes of an Rgba8.
inline Ints pack_rgba8(const Rgb<Floats>& color) {
    static_assert(std::endian::native == std::endian::little);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    // Packing with saturation clamps for free, which saves a sixth of the work for a simple pixel.
    // It leaves each 16 bytes as RRRR GGGG BBBB AAAA, which the table then interleaves.
    const auto level = [](const Floats& x) { return to_int(to_unclamped_level(x)).raw.raw; };
#if HWY_TARGET == HWY_AVX2
    const Ints planar(hn::Vec<IntTag>{
        _mm256_packus_epi16(_mm256_packs_epi32(level(color.r), level(color.g)),
                            _mm256_packs_epi32(level(color.b), Ints(255).raw.raw))});
#else
    const Ints planar(hn::Vec<IntTag>{
        _mm512_packus_epi16(_mm512_packs_epi32(level(color.r), level(color.g)),
                            _mm512_packs_epi32(level(color.b), Ints(255).raw.raw))});
#endif
    alignas(16) static constexpr std::array<std::int32_t, 4> by_pixel{0x0C080400, 0x0D090501,
                                                                      0x0E0A0602, 0x0F0B0703};
    return hn::TableLookupBytes(planar.raw, hn::LoadDup128(IntTag(), by_pixel.data()));
#else
    return to_int(to_level(color.r)) | shift_left<8>(to_int(to_level(color.g))) |
           shift_left<16>(to_int(to_level(color.b))) | Ints(std::bit_cast<std::int32_t>(Rgba8{}));
#endif
}

}  // namespace rl::fast::HWY_NAMESPACE
