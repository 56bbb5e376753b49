#pragma once

#include "Containers/Array.h"

namespace ZConstruct::Detail
{
/** A contiguous range whose elements are T, give or take const. */
template <class RangeType, class T>
concept CRangeOf = requires(RangeType& Range) { ::GetNum(Range); }
	&& std::is_convertible_v<std::remove_pointer_t<decltype(::GetData(DeclVal<RangeType&>()))> (*)[], T (*)[]>;
}

/**
 * A pointer and a count. As a parameter, by value, it accepts any contiguous container, C array or braced list.
 * It owns nothing, so it must not outlive what it views. TConstArrayView<T> forbids changing the elements.
 */
template <class T, class InSizeType>
class TArrayView
{
	static_assert(std::is_same_v<InSizeType, int32>, "A view counts its elements in int32");

public:
	using ElementType = T;
	using SizeType = int32;

	constexpr TArrayView() = default;
	constexpr TArrayView(T* InData, int32 Count)
		: Data(InData)
		, ArrayNum(Count)
	{
		checkf(Count >= 0, TEXT("A view was given the negative size %d"), Count);
	}
	constexpr TArrayView(std::initializer_list<std::remove_const_t<T>> Items)
		requires std::is_const_v<T>
		: TArrayView(Items.begin(), int32(Items.size()))
	{
	}

	template <class RangeType>
		requires(
			!std::is_same_v<std::remove_cvref_t<RangeType>, TArrayView> && ZConstruct::Detail::CRangeOf<RangeType, T>)
	constexpr TArrayView(RangeType&& Range)
		: TArrayView(::GetData(Range), int32(::GetNum(Range)))
	{
	}

	constexpr T* GetData() const { return Data; }
	constexpr int32 Num() const { return ArrayNum; }
	constexpr SIZE_T NumBytes() const { return SIZE_T(ArrayNum) * sizeof(T); }
	static constexpr SIZE_T GetTypeSize() { return sizeof(T); }
	constexpr bool IsEmpty() const { return ArrayNum == 0; }
	constexpr bool IsValidIndex(int32 Index) const { return uint32(Index) < uint32(ArrayNum); }

	constexpr T& operator[](int32 Index) const
	{
		ZConstruct::Detail::CheckIndex(Index, ArrayNum);
		return Data[Index];
	}
	constexpr T& Last(int32 IndexFromEnd = 0) const { return (*this)[ArrayNum - 1 - IndexFromEnd]; }

	/** A part that must lie inside the view. Left, Right, Mid and the Chop forms clamp instead. */
	[[nodiscard]] constexpr TArrayView Slice(int32 Index, int32 Count) const
	{
		ZConstruct::Detail::CheckRange(Index, Count, ArrayNum);
		return TArrayView(Data + Index, Count);
	}
	[[nodiscard]] constexpr TArrayView Left(int32 Count) const { return Between(0, Count); }
	[[nodiscard]] constexpr TArrayView LeftChop(int32 Count) const { return Between(0, int64(ArrayNum) - Count); }
	[[nodiscard]] constexpr TArrayView Right(int32 Count) const { return Between(int64(ArrayNum) - Count, ArrayNum); }
	[[nodiscard]] constexpr TArrayView RightChop(int32 Count) const { return Between(Count, ArrayNum); }
	[[nodiscard]] constexpr TArrayView Mid(int32 Index, int32 Count = INT32_MAX) const
	{
		return Between(Index, int64(Index) + Count);
	}
	constexpr void LeftInline(int32 Count) { *this = Left(Count); }
	constexpr void LeftChopInline(int32 Count) { *this = LeftChop(Count); }
	constexpr void RightInline(int32 Count) { *this = Right(Count); }
	constexpr void RightChopInline(int32 Count) { *this = RightChop(Count); }
	constexpr void MidInline(int32 Index, int32 Count = INT32_MAX) { *this = Mid(Index, Count); }

	// These behave as TArray's do.
	int32 Find(const T& Item) const { return IndexOfByKey(Item); }
	bool Find(const T& Item, int32& OutIndex) const { return (OutIndex = Find(Item)) != INDEX_NONE; }
	int32 FindLast(const T& Item) const
	{
		return FindLastByPredicate([&Item](const T& Other) { return Other == Item; });
	}
	bool Contains(const auto& Key) const { return IndexOfByKey(Key) != INDEX_NONE; }
	int32 IndexOfByKey(const auto& Key) const { return ZConstruct::Detail::FindIndexOfKey(Data, ArrayNum, Key); }
	T* FindByKey(const auto& Key) const { return ZConstruct::Detail::ElementOrNull(Data, IndexOfByKey(Key)); }
	bool ContainsByPredicate(auto&& Matches) const { return IndexOfByPredicate(Matches) != INDEX_NONE; }
	int32 IndexOfByPredicate(auto&& Matches) const
	{
		return ZConstruct::Detail::FindIndexWhere(Data, ArrayNum, Matches);
	}
	T* FindByPredicate(auto&& Matches) const
	{
		return ZConstruct::Detail::ElementOrNull(Data, IndexOfByPredicate(Matches));
	}
	int32 FindLastByPredicate(auto&& Matches) const
	{
		return ZConstruct::Detail::FindLastIndexWhere(Data, ArrayNum, Matches);
	}
	auto FilterByPredicate(auto&& Matches) const
	{
		return ZConstruct::Detail::CopyWhere<TArray<std::remove_const_t<T>>>(*this, Matches);
	}

	template <class Predicate = TLess<>>
	void Sort(Predicate Less = {}) const
	{
		ZConstruct::Detail::SortUnstable(Data, ArrayNum, ZConstruct::Detail::ByPointee<T>(Less));
	}

	template <class Predicate = TLess<>>
	void StableSort(Predicate Less = {}) const
	{
		ZConstruct::Detail::SortStable(Data, ArrayNum, ZConstruct::Detail::ByPointee<T>(Less), TArray<T>());
	}

	constexpr T* begin() const { return Data; }
	constexpr T* end() const { return Data + ArrayNum; }
	constexpr auto rbegin() const { return TReversePointerIterator(end()); }
	constexpr auto rend() const { return TReversePointerIterator(begin()); }

private:
	constexpr TArrayView Between(int64 First, int64 End) const
	{
		First = First < 0 ? 0 : First > ArrayNum ? ArrayNum : First;
		End = End < First ? First : End > ArrayNum ? ArrayNum : End;
		return TArrayView(Data + First, int32(End - First));
	}

	T* Data = nullptr;
	int32 ArrayNum = 0;
};

template <class T>
[[nodiscard]] constexpr TArrayView<T> MakeArrayView(T* Items, int32 Count)
{
	return TArrayView<T>(Items, Count);
}

template <class RangeType>
[[nodiscard]] constexpr auto MakeArrayView(RangeType&& Range)
{
	return MakeArrayView(GetData(Range), int32(GetNum(Range)));
}

template <class T>
[[nodiscard]] constexpr TConstArrayView<T> MakeArrayView(std::initializer_list<T> Items)
{
	return Items;
}

template <class T>
[[nodiscard]] constexpr TConstArrayView<T> MakeConstArrayView(const T* Items, int32 Count)
{
	return MakeArrayView(Items, Count);
}

template <class RangeType>
[[nodiscard]] constexpr auto MakeConstArrayView(const RangeType& Range)
{
	return MakeConstArrayView(GetData(Range), int32(GetNum(Range)));
}
