#pragma once

#include "Containers/AllowShrinking.h"
#include "Containers/ContainerAllocationPolicies.h"
#include "Containers/IndexedContainerIterator.h"
#include "Containers/RangeSearch.h"
#include "Misc/ReverseIterate.h"
#include "Templates/Sorting.h"
#include "Templates/TypeHash.h"

namespace ZConstruct::Detail
{
template <class T>
inline constexpr bool bIsArray = false;
template <class T, class Allocator>
inline constexpr bool bIsArray<TArray<T, Allocator>> = true;

template <class T>
inline constexpr bool bIsArrayView = false;
template <class T, class SizeType>
inline constexpr bool bIsArrayView<TArrayView<T, SizeType>> = true;

template <class T>
concept CArrayOrView = bIsArray<T> || bIsArrayView<T>;
}

/**
 * A growable array that owns its elements. Adding or removing may move them all, so keep indices and not pointers.
 * An index out of range fails a check. An argument may be one of the array's own elements.
 * T may be incomplete where the array is declared. Num, Max, IsEmpty and IsValidIndex come from FScriptArray.
 */
template <class T, class Allocator>
class TArray : public Allocator::template TStorage<T>
{
	// Every member declared here is paid for once per element type, in every file. So helpers and operators are free
	// functions, and one parameter by value stands in for a pair of overloads wherever an extra move is no burden.
	using FShrinkChoice = ZConstruct::Detail::FShrinkChoice;

public:
	using ElementType = T;
	using SizeType = int32;
	using AllocatorType = Allocator;
	using TIterator = TIndexedContainerIterator<TArray, T>;
	using TConstIterator = TIndexedContainerIterator<const TArray, const T>;

	constexpr TArray() = default;
	TArray(const T* Items, int32 Count)
	{
		Reserve(Count);
		Append(Items, Count);
	}
	TArray(std::initializer_list<T> Items)
		: TArray(Items.begin(), int32(Items.size()))
	{
	}
	TArray(const TArray& Other);
	TArray(TArray&& Other) noexcept
	{
		this->TakeBuffer(Other);
		if constexpr (!__is_trivially_copyable(T))
		{
			ZConstruct::Detail::NoteBufferHandover(this);
		}
	}

	/** Copies a view, or converts an array of another element type or allocator. */
	template <ZConstruct::Detail::CArrayOrView RangeType>
	explicit(!ZConstruct::Detail::bWrapsPointer<T,
		std::remove_cvref_t<decltype(*std::declval<const RangeType&>().GetData())>>) TArray(const RangeType& Other)
	{
		Append(Other);
	}

	/** An array of TObjectPtr<U> reads as one of U*. To write to it as one, see MutableView. */
	template <class U>
		requires ZConstruct::Detail::bWrapsPointer<T, U*>
	operator const TArray<U*, Allocator>&() const
	{
		return *static_cast<const TArray<U*, Allocator>*>(static_cast<const void*>(this));
	}

	~TArray();

	TArray& operator=(const TArray& Other);
	TArray& operator=(TArray&& Other) noexcept;

	template <ZConstruct::Detail::CArrayOrView RangeType>
	TArray& operator=(const RangeType& Other)
	{
		*this = TArray(Other);
		return *this;
	}

	T* GetData() { return static_cast<T*>(this->Data); }
	const T* GetData() const { return static_cast<const T*>(this->Data); }
	static constexpr uint32 GetTypeSize() { return sizeof(T); }
	SIZE_T GetAllocatedSize() const { return SIZE_T(this->ArrayMax) * sizeof(T); }
	SIZE_T NumBytes() const { return SIZE_T(this->ArrayNum) * sizeof(T); }

	T& operator[](int32 Index)
	{
		this->RangeCheck(Index);
		return GetData()[Index];
	}
	const T& operator[](int32 Index) const
	{
		this->RangeCheck(Index);
		return GetData()[Index];
	}
	T& Last(int32 IndexFromEnd = 0) { return (*this)[this->ArrayNum - 1 - IndexFromEnd]; }
	const T& Last(int32 IndexFromEnd = 0) const { return (*this)[this->ArrayNum - 1 - IndexFromEnd]; }
	T& Top() { return Last(); }
	const T& Top() const { return Last(); }

	// Each of these returns the index of the first new element, or in its _GetRef form the element.
	template <class... ArgTypes>
	int32 Emplace(ArgTypes&&... Args);
	int32 Add(const T& Item) { return Emplace(Item); }
	int32 Add(T&& Item) { return Emplace(static_cast<T&&>(Item)); }
	int32 AddUninitialized(int32 Count = 1);
	int32 AddZeroed(int32 Count = 1);
	int32 AddDefaulted(int32 Count = 1);

	template <class... ArgTypes>
	T& Emplace_GetRef(ArgTypes&&... Args)
	{
		return (*this)[Emplace(static_cast<ArgTypes&&>(Args)...)];
	}
	T& Add_GetRef(T Item) { return Emplace_GetRef(static_cast<T&&>(Item)); }
	T& AddUninitialized_GetRef() { return (*this)[AddUninitialized()]; }
	T& AddZeroed_GetRef() { return (*this)[AddZeroed()]; }
	T& AddDefaulted_GetRef() { return Emplace_GetRef(); }

	/** Adds the item unless an equal one is there, and returns the index of either. */
	int32 AddUnique(T Item);
	void Push(T Item) { Emplace(static_cast<T&&>(Item)); }

	/** Appends any contiguous range. It moves from a TArray that is an rvalue, and leaves that empty. */
	template <class RangeType = std::initializer_list<T>>
	void Append(RangeType&& Source);
	void Append(const T* Items, int32 Count);

	template <class RangeType = std::initializer_list<T>>
	TArray& operator+=(RangeType&& Source)
	{
		Append(static_cast<RangeType&&>(Source));
		return *this;
	}

	template <class... ArgTypes>
	T& EmplaceAt_GetRef(int32 Index, ArgTypes&&... Args);

	template <class... ArgTypes>
	void EmplaceAt(int32 Index, ArgTypes&&... Args)
	{
		EmplaceAt_GetRef(Index, static_cast<ArgTypes&&>(Args)...);
	}
	int32 Insert(T Item, int32 Index);
	int32 Insert(TArray Items, int32 Index);
	int32 Insert(std::initializer_list<T> Items, int32 Index) { return Insert(TArray(Items), Index); }
	int32 Insert(const T* Items, int32 Count, int32 Index) { return Insert(TArray(Items, Count), Index); }
	T& Insert_GetRef(T Item, int32 Index) { return EmplaceAt_GetRef(Index, static_cast<T&&>(Item)); }
	void InsertUninitialized(int32 Index, int32 Count = 1);
	void InsertZeroed(int32 Index, int32 Count = 1);
	void InsertDefaulted(int32 Index, int32 Count = 1);
	T& InsertDefaulted_GetRef(int32 Index) { return EmplaceAt_GetRef(Index); }

	// The Swap forms fill the gap from the end: faster, but the order changes.
	T Pop(FShrinkChoice AllowShrinking = {});
	void RemoveAt(int32 Index, int32 Count = 1, FShrinkChoice AllowShrinking = {});
	void RemoveAt(int32 Index, EAllowShrinking AllowShrinking) { RemoveAt(Index, 1, AllowShrinking); }
	void RemoveAtSwap(int32 Index, int32 Count = 1, FShrinkChoice AllowShrinking = {});
	void RemoveAtSwap(int32 Index, EAllowShrinking AllowShrinking) { RemoveAtSwap(Index, 1, AllowShrinking); }

	// Each of these returns how many elements it removed.
	int32 Remove(const T& Item);
	int32 RemoveSwap(const T& Item, FShrinkChoice AllowShrinking = {});
	int32 RemoveSingle(const T& Item);
	int32 RemoveSingleSwap(const T& Item, FShrinkChoice AllowShrinking = {});
	template <class Predicate>
	int32 RemoveAll(Predicate&& Matches);
	template <class Predicate>
	int32 RemoveAllSwap(Predicate&& Matches, FShrinkChoice AllowShrinking = {});

	/** Replaces the contents with Count copies of Item. */
	void Init(T Item, int32 Count);
	void SetNum(int32 NewNum, FShrinkChoice AllowShrinking = {});
	void SetNumZeroed(int32 NewNum, FShrinkChoice AllowShrinking = {});
	void SetNumUninitialized(int32 NewNum, FShrinkChoice AllowShrinking = {});
	void Reserve(int32 Capacity);
	void Shrink() { this->SetCapacity(this->ArrayNum, ElementLayoutOf<T>); }

	/** Removes every element. Reset keeps the memory, and Empty keeps room for only Slack elements. */
	void Reset(int32 Capacity = 0);
	void Empty(int32 Slack = 0);

	// A search that fails gives INDEX_NONE, null or false. A key is anything that an element can be compared with.
	int32 Find(const T& Item) const { return IndexOfByKey(Item); }
	bool Find(const T& Item, int32& OutIndex) const { return (OutIndex = Find(Item)) != INDEX_NONE; }
	int32 FindLast(const T& Item) const
	{
		return FindLastByPredicate([&Item](const T& Other) { return Other == Item; });
	}
	bool FindLast(const T& Item, int32& OutIndex) const { return (OutIndex = FindLast(Item)) != INDEX_NONE; }

	template <class KeyType = T>
	bool Contains(const KeyType& Key) const
	{
		return IndexOfByKey(Key) != INDEX_NONE;
	}
	int32 IndexOfByKey(const auto& Key) const
	{
		return ZConstruct::Detail::FindIndexOfKey(GetData(), this->ArrayNum, Key);
	}
	T* FindByKey(const auto& Key) { return ZConstruct::Detail::ElementOrNull(GetData(), IndexOfByKey(Key)); }
	const T* FindByKey(const auto& Key) const
	{
		return ZConstruct::Detail::ElementOrNull(GetData(), IndexOfByKey(Key));
	}

	bool ContainsByPredicate(auto&& Matches) const { return IndexOfByPredicate(Matches) != INDEX_NONE; }
	int32 IndexOfByPredicate(auto&& Matches) const
	{
		return ZConstruct::Detail::FindIndexWhere(GetData(), this->ArrayNum, Matches);
	}
	T* FindByPredicate(auto&& Matches)
	{
		return ZConstruct::Detail::ElementOrNull(
			GetData(), ZConstruct::Detail::FindIndexWhere(GetData(), this->ArrayNum, Matches));
	}
	const T* FindByPredicate(auto&& Matches) const
	{
		return ZConstruct::Detail::ElementOrNull(GetData(), IndexOfByPredicate(Matches));
	}
	int32 FindLastByPredicate(auto&& Matches) const { return FindLastByPredicate(Matches, this->ArrayNum); }

	/** Searches only the first Count elements. */
	int32 FindLastByPredicate(auto&& Matches, int32 Count) const
	{
		ZConstruct::Detail::CheckRange(0, Count, this->ArrayNum);
		return ZConstruct::Detail::FindLastIndexWhere(GetData(), Count, Matches);
	}
	auto FilterByPredicate(auto&& Matches) const { return ZConstruct::Detail::CopyWhere<TArray<T>>(*this, Matches); }

	void Swap(int32 IndexA, int32 IndexB);
	void SwapMemory(int32 IndexA, int32 IndexB) { Swap(IndexA, IndexB); }

	// In an array of pointers, the sorts and heaps compare what is pointed at. The top of a heap is its least element.
	template <class Predicate = TLess<>>
	void Sort(Predicate Less = {})
	{
		ZConstruct::Detail::SortUnstable(GetData(), this->ArrayNum, ZConstruct::Detail::ByPointee<T>(Less));
	}

	template <class Predicate = TLess<>>
	void StableSort(Predicate Less = {})
	{
		ZConstruct::Detail::SortStable(GetData(), this->ArrayNum, ZConstruct::Detail::ByPointee<T>(Less), TArray<T>());
	}

	template <class Predicate = TLess<>>
	void HeapSort(Predicate Less = {})
	{
		ZConstruct::Detail::SortByHeap(GetData(), this->ArrayNum, ZConstruct::Detail::ByPointee<T>(Less));
	}

	template <class Predicate = TLess<>>
	void Heapify(Predicate Less = {})
	{
		ZConstruct::Detail::MakeHeap(GetData(), this->ArrayNum, ZConstruct::Detail::ByPointee<T>(Less));
	}

	template <class Predicate = TLess<>>
	int32 HeapPush(T Item, Predicate Less = {})
	{
		const int32 Index = Emplace(static_cast<T&&>(Item));
		return ZConstruct::Detail::SiftUp(GetData(), Index, ZConstruct::Detail::ByPointee<T>(Less));
	}

	// Where the order is the default one, an EAllowShrinking may stand in the predicate's place.
	template <class Predicate = TLess<>>
	void HeapRemoveAt(int32 Index, Predicate Less = {}, FShrinkChoice AllowShrinking = {});

	template <class Predicate = TLess<>>
	void HeapPop(T& OutItem, Predicate Less = {}, FShrinkChoice AllowShrinking = {})
	{
		OutItem = static_cast<T&&>(HeapTop());
		HeapRemoveAt(0, Less, AllowShrinking);
	}

	template <class Predicate = TLess<>>
	void HeapPopDiscard(Predicate Less = {}, FShrinkChoice AllowShrinking = {})
	{
		HeapRemoveAt(0, Less, AllowShrinking);
	}
	T& HeapTop() { return (*this)[0]; }
	const T& HeapTop() const { return (*this)[0]; }

	TIterator CreateIterator() { return *this; }
	TConstIterator CreateConstIterator() const { return *this; }

	// Plain pointers: do not add or remove inside a range-based for. CreateIterator allows both.
	T* begin() { return GetData(); }
	T* end() { return GetData() + this->ArrayNum; }
	const T* begin() const { return GetData(); }
	const T* end() const { return GetData() + this->ArrayNum; }
	auto rbegin() { return TReversePointerIterator(end()); }
	auto rend() { return TReversePointerIterator(begin()); }
	auto rbegin() const { return TReversePointerIterator(end()); }
	auto rend() const { return TReversePointerIterator(begin()); }

	void BulkSerialize(auto& Archive) { Archive << *this; }

	/** In an array of object pointers, looks for the first object of a class. */
	template <class ClassType>
	bool FindItemByClass(ClassType** OutItem = nullptr, int32* OutIndex = nullptr, int32 StartIndex = 0) const;
};

template <class T>
struct TIsTriviallyRelocatable<TArray<T>>
{
	static constexpr bool Value = true;
};

template <class T, class LeftAllocator, class RightAllocator>
[[nodiscard]] bool operator==(const TArray<T, LeftAllocator>& Left, const TArray<T, RightAllocator>& Right)
{
	return ZConstruct::Detail::AreRangesEqual(Left, Right);
}

template <class T, class Allocator>
[[nodiscard]] uint32 GetTypeHash(const TArray<T, Allocator>& Array)
{
	return GetArrayHash(Array.GetData(), Array.Num());
}

/** Constructs a new last element: `new (Array) FItem(1, 2)`. */
template <class T, class Allocator>
void* operator new(SIZE_T Size, TArray<T, Allocator>& Array)
{
	checkf(Size == sizeof(T), TEXT("new (Array) must construct the array's own element type"));
	return &Array.AddUninitialized_GetRef();
}

#include "Containers/Array.inl"
