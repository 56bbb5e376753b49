#pragma once

#include "Containers/ElementLayout.h"
#include "Containers/RangeSearch.h"
#include "Templates/TypeHash.h"

/** A fixed number of elements, stored inside, whose indices are checked. They start zeroed or default-constructed. */
template <class T, uint32 Count, uint32 Alignment = alignof(T)>
class TStaticArray
{
public:
	using ElementType = T;

	constexpr TStaticArray() = default;

	/** Takes one value for each element. */
	template <class... ArgTypes>
		requires(sizeof...(ArgTypes) == Count && (std::is_convertible_v<ArgTypes, T> && ...))
	constexpr TStaticArray(ArgTypes&&... Values)
		: Items{static_cast<T>(Forward<ArgTypes>(Values))...}
	{
	}

	/** Makes every element from the same arguments. */
	template <class... ArgTypes>
	constexpr explicit TStaticArray(EInPlace, const ArgTypes&... Args)
	{
		for (T& Item : Items)
		{
			Item = T(Args...);
		}
	}

	static constexpr int32 Num() { return Count; }
	static constexpr bool IsEmpty() { return Count == 0; }
	static constexpr bool IsValidIndex(int32 Index) { return uint32(Index) < Count; }
	constexpr T* GetData() { return Items; }
	constexpr const T* GetData() const { return Items; }

	constexpr T& operator[](int64 Index) { return const_cast<T&>(AsConst(*this)[Index]); }
	constexpr const T& operator[](int64 Index) const
	{
		ZConstruct::Detail::CheckIndex(Index, Count);
		return Items[Index];
	}

	bool operator==(const TStaticArray& Other) const { return ZConstruct::Detail::AreRangesEqual(*this, Other); }

	constexpr T* begin() { return Items; }
	constexpr T* end() { return Items + Count; }
	constexpr const T* begin() const { return Items; }
	constexpr const T* end() const { return Items + Count; }

private:
	alignas(Alignment) T Items[Count]{};
};

template <class T, uint32 Count>
[[nodiscard]] constexpr TStaticArray<T, Count> MakeUniformStaticArray(const std::type_identity_t<T>& Value)
{
	return TStaticArray<T, Count>(InPlace, Value);
}

template <class T, uint32 Count, uint32 Alignment>
[[nodiscard]] uint32 GetTypeHash(const TStaticArray<T, Count, Alignment>& Array)
{
	return GetArrayHash(Array.GetData(), Count);
}
