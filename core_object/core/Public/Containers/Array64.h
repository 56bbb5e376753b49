#pragma once

#include "Containers/ArrayView.h"

/** A TArray that takes and gives its sizes as int64. It holds no more than a TArray: a larger size fails a check. */
template <class T>
class TArray64 : public TArray<T>
{
	using FBase = TArray<T>;
	using FShrinkChoice = ZConstruct::Detail::FShrinkChoice;

public:
	using SizeType = int64;

	using FBase::FBase;
	TArray64() = default;
	TArray64(const T* Items, int64 Count)
		: FBase(Items, Narrow(Count))
	{
	}
	explicit TArray64(FBase Other)
		: FBase(MoveTemp(Other))
	{
	}
	using FBase::operator=;

	[[nodiscard]] int64 Num() const { return FBase::Num(); }
	[[nodiscard]] int64 Max() const { return FBase::Max(); }
	[[nodiscard]] bool IsValidIndex(int64 Index) const { return Index >= 0 && Index < Num(); }
	T& operator[](int64 Index) { return FBase::operator[](Narrow(Index)); }
	const T& operator[](int64 Index) const { return FBase::operator[](Narrow(Index)); }

	template <class RangeType = std::initializer_list<T>>
	void Append(RangeType&& Source)
	{
		FBase::Append(Forward<RangeType>(Source));
	}
	void Append(const T* Items, int64 Count) { FBase::Append(Items, Narrow(Count)); }
	int64 AddUninitialized(int64 Count = 1) { return FBase::AddUninitialized(Narrow(Count)); }
	int64 AddZeroed(int64 Count = 1) { return FBase::AddZeroed(Narrow(Count)); }
	int64 AddDefaulted(int64 Count = 1) { return FBase::AddDefaulted(Narrow(Count)); }
	void Init(T Item, int64 Count) { FBase::Init(MoveTemp(Item), Narrow(Count)); }
	void SetNum(int64 NewNum, FShrinkChoice Choice = {}) { FBase::SetNum(Narrow(NewNum), Choice); }
	void SetNumZeroed(int64 NewNum, FShrinkChoice Choice = {}) { FBase::SetNumZeroed(Narrow(NewNum), Choice); }
	void SetNumUninitialized(int64 NewNum, FShrinkChoice Choice = {})
	{
		FBase::SetNumUninitialized(Narrow(NewNum), Choice);
	}
	void Reserve(int64 Capacity) { FBase::Reserve(Narrow(Capacity)); }
	void Reset(int64 Capacity = 0) { FBase::Reset(Narrow(Capacity)); }
	void Empty(int64 Slack = 0) { FBase::Empty(Narrow(Slack)); }

private:
	static int32 Narrow(int64 Size)
	{
		checkf(Size == int32(Size), TEXT("A TArray64 holds at most %d elements, and was given %lld"), INT32_MAX, Size);
		return int32(Size);
	}
};

template <class T>
inline constexpr bool ZConstruct::Detail::bIsArray<TArray64<T>> = true;

template <class T>
using TArrayView64 = TArrayView<T>;
template <class T>
using TConstArrayView64 = TConstArrayView<T>;
