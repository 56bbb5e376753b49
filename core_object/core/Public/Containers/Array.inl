// The longer members of TArray. Only Containers/Array.h includes this file.

namespace ZConstruct::Detail
{
template <class T>
void DestroyElements(T* Items, int32 Count)
{
	if constexpr (!ZC_IS_TRIVIALLY_DESTRUCTIBLE(T))
	{
		for (int32 Index = 0; Index < Count; ++Index)
		{
			Items[Index].~T();
		}
	}
}

template <class T>
void CopyElements(void* To, const void* From, int32 Count)
{
	if constexpr (__is_trivially_constructible(T, const T&))
	{
		FMemory::Memcpy(To, From, SIZE_T(Count) * sizeof(T));
	}
	else
	{
		for (int32 Index = 0; Index < Count; ++Index)
		{
			::new (static_cast<void*>(static_cast<T*>(To) + Index)) T(static_cast<const T*>(From)[Index]);
		}
	}
}

template <class T>
bool IsElementOf(const T* Item, const T* Items, int32 Num)
{
	return reinterpret_cast<UPTRINT>(Item) - reinterpret_cast<UPTRINT>(Items) < SIZE_T(Num) * sizeof(T);
}

/** Gives Remove a predicate for equality with Item, which is copied first if the removal would overwrite it. */
template <class T, class Remover>
int32 RemoveEqual(const T& Item, const T* Items, int32 Num, Remover Remove)
{
	if (!IsElementOf(__builtin_addressof(Item), Items, Num))
	{
		return Remove([&Item](const T& Other) { return Other == Item; });
	}
	if constexpr (__is_constructible(T, const T&))
	{
		return Remove([Copy = T(Item)](const T& Other) { return Other == Copy; });
	}
	else
	{
		// The item is sure to go, so its value may be moved out. Its slot is then known by address, until it is
		// refilled.
		const T* Vacated = __builtin_addressof(Item);
		const T Taken(const_cast<T&&>(Item));
		return Remove(
			[&](const T& Other)
			{
				const bool bIsVacated = __builtin_addressof(Other) == Vacated;
				Vacated = bIsVacated ? nullptr : Vacated;
				return bIsVacated || Other == Taken;
			});
	}
}
}

template <class T, class Allocator>
TArray<T, Allocator>::TArray(const TArray& Other)
{
	if (Other.ArrayNum > 0)
	{
		this->AllocateFirst(Other.ArrayNum, sizeof(T), alignof(T));
		ZConstruct::Detail::CopyElements<T>(this->Data, Other.Data, Other.ArrayNum);
		this->ArrayNum = Other.ArrayNum;
	}
}

template <class T, class Allocator>
TArray<T, Allocator>::~TArray()
{
	if constexpr (!ZC_IS_TRIVIALLY_DESTRUCTIBLE(T))
	{
		ZConstruct::Detail::DestroyElements(static_cast<T*>(this->Data), this->ArrayNum);
	}
}

template <class T, class Allocator>
TArray<T, Allocator>& TArray<T, Allocator>::operator=(const TArray& Other)
{
	if (this == &Other)
	{
		return *this;
	}
	if constexpr (__is_trivially_constructible(T, const T&))
	{
		if (Other.ArrayNum <= this->ArrayMax)
		{
			FMemory::Memcpy(this->Data, Other.Data, SIZE_T(Other.ArrayNum) * sizeof(T));
			this->ArrayNum = Other.ArrayNum;
			return *this;
		}
	}
	*this = TArray(Other);
	return *this;
}

template <class T, class Allocator>
TArray<T, Allocator>& TArray<T, Allocator>::operator=(TArray&& Other) noexcept
{
	if (this != &Other)
	{
		// The old elements die last, because one of them may own Other.
		const TArray Old(static_cast<TArray&&>(*this));
		this->TakeBuffer(Other);
		if constexpr (!__is_trivially_copyable(T))
		{
			ZConstruct::Detail::NoteBufferHandover(this);
		}
	}
	return *this;
}

template <class T, class Allocator>
template <class... ArgTypes>
int32 TArray<T, Allocator>::Emplace(ArgTypes&&... Args)
{
	const int32 Index = this->ArrayNum;
	if (LIKELY(Index < this->ArrayMax))
	{
		// Counted last: the constructor may copy this very array, as in Node.Children.Add(Node).
		::new (static_cast<void*>(GetData() + Index)) T(static_cast<ArgTypes&&>(Args)...);
		this->ArrayNum = Index + 1;
	}
	else
	{
		EmplaceAt_GetRef(Index, static_cast<ArgTypes&&>(Args)...);
	}
	return Index;
}

template <class T, class Allocator>
template <class... ArgTypes>
T& TArray<T, Allocator>::EmplaceAt_GetRef(int32 Index, ArgTypes&&... Args)
{
	ZConstruct::Detail::TPendingElement<T> Item(static_cast<ArgTypes&&>(Args)...);
	InsertUninitialized(Index);
	Item.RelocateTo(GetData() + Index);
	return GetData()[Index];
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::AddUninitialized(int32 Count)
{
	if (UNLIKELY(uint32(Count) > uint32(this->GetSlack())))
	{
		this->SetCapacity(this->GetGrownCapacity(Count), ElementLayoutOf<T>);
	}
	this->ArrayNum += Count;
	return this->ArrayNum - Count;
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::AddZeroed(int32 Count)
{
	InsertZeroed(this->ArrayNum, Count);
	return this->ArrayNum - Count;
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::AddDefaulted(int32 Count)
{
	InsertDefaulted(this->ArrayNum, Count);
	return this->ArrayNum - Count;
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::AddUnique(T Item)
{
	const int32 Index = Find(Item);
	return Index != INDEX_NONE ? Index : Emplace(static_cast<T&&>(Item));
}

template <class T, class Allocator>
template <class RangeType>
void TArray<T, Allocator>::Append(RangeType&& Source)
{
	using FSourceElement = std::remove_cvref_t<decltype(*::GetData(Source))>;
	if constexpr (ZConstruct::Detail::bIsArray<RangeType>)
	{
		checkf(static_cast<void*>(&Source) != this, TEXT("An array cannot be moved onto its own end"));
		for (FSourceElement& Item : Source)
		{
			Emplace(MoveTemp(Item));
		}
		Source.Empty();
	}
	else if constexpr (std::is_same_v<FSourceElement, T>)
	{
		Append(::GetData(Source), int32(::GetNum(Source)));
	}
	else
	{
		for (const FSourceElement& Item : Source)
		{
			Emplace(Item);
		}
	}
}

template <class T, class Allocator>
void TArray<T, Allocator>::Append(const T* Items, int32 Count)
{
	const bool bAreOwnItems = ZConstruct::Detail::IsElementOf(Items, GetData(), this->ArrayNum);
	const SSIZE_T OwnIndex = bAreOwnItems ? Items - GetData() : 0;
	const int32 First = AddUninitialized(Count);
	const T* From = bAreOwnItems ? GetData() + OwnIndex : Items;
	ZConstruct::Detail::CopyElements<T>(GetData() + First, From, Count);
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::Insert(T Item, int32 Index)
{
	InsertUninitialized(Index);
	::new (static_cast<void*>(GetData() + Index)) T(static_cast<T&&>(Item));
	return Index;
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::Insert(TArray Items, int32 Index)
{
	InsertUninitialized(Index, Items.ArrayNum);
	ElementLayoutOf<T>.RelocateRange(GetData() + Index, Items.Data, Items.ArrayNum);
	Items.ArrayNum = 0;
	ZConstruct::Detail::NoteBufferHandover(this);
	return Index;
}

template <class T, class Allocator>
void TArray<T, Allocator>::InsertUninitialized(int32 Index, int32 Count)
{
	ZConstruct::Detail::CheckRange(Index, 0, this->ArrayNum);
	const int32 Following = AddUninitialized(Count) - Index;
	if (Following > 0)
	{
		ElementLayoutOf<T>.RelocateRange(GetData() + Index + Count, GetData() + Index, Following);
	}
}

template <class T, class Allocator>
void TArray<T, Allocator>::InsertZeroed(int32 Index, int32 Count)
{
	InsertUninitialized(Index, Count);
	FMemory::Memzero(GetData() + Index, SIZE_T(Count) * sizeof(T));
}

template <class T, class Allocator>
void TArray<T, Allocator>::InsertDefaulted(int32 Index, int32 Count)
{
	InsertUninitialized(Index, Count);
	for (T *Item = GetData() + Index, *End = Item + Count; Item != End; ++Item)
	{
		::new (static_cast<void*>(Item)) T();
	}
}

template <class T, class Allocator>
T TArray<T, Allocator>::Pop(FShrinkChoice AllowShrinking)
{
	T Item(static_cast<T&&>(Last()));
	RemoveAt(this->ArrayNum - 1, 1, AllowShrinking);
	return Item;
}

template <class T, class Allocator>
void TArray<T, Allocator>::RemoveAt(int32 Index, int32 Count, FShrinkChoice AllowShrinking)
{
	ZConstruct::Detail::CheckRange(Index, Count, this->ArrayNum);
	ZConstruct::Detail::DestroyElements(GetData() + Index, Count);
	if (Index + Count == this->ArrayNum)
	{
		this->ArrayNum = Index;
	}
	else
	{
		FScriptArray::RemoveAt(Index, Count, ElementLayoutOf<T>);
	}
	if (AllowShrinking.bAllowed && this->IsWorthShrinking())
	{
		this->SetCapacity(this->ArrayNum * 2, ElementLayoutOf<T>);
	}
}

template <class T, class Allocator>
void TArray<T, Allocator>::RemoveAtSwap(int32 Index, int32 Count, FShrinkChoice AllowShrinking)
{
	ZConstruct::Detail::CheckRange(Index, Count, this->ArrayNum);
	ZConstruct::Detail::DestroyElements(GetData() + Index, Count);
	FScriptArray::RemoveAtSwap(Index, Count, ElementLayoutOf<T>);
	if (AllowShrinking.bAllowed && this->IsWorthShrinking())
	{
		this->SetCapacity(this->ArrayNum * 2, ElementLayoutOf<T>);
	}
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::Remove(const T& Item)
{
	return ZConstruct::Detail::RemoveEqual(
		Item, GetData(), this->ArrayNum, [this](const auto& IsEqual) { return this->RemoveAll(IsEqual); });
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::RemoveSwap(const T& Item, FShrinkChoice AllowShrinking)
{
	return ZConstruct::Detail::RemoveEqual(Item, GetData(), this->ArrayNum,
		[&](const auto& IsEqual) { return this->RemoveAllSwap(IsEqual, AllowShrinking); });
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::RemoveSingle(const T& Item)
{
	const int32 Index = Find(Item);
	if (Index == INDEX_NONE)
	{
		return 0;
	}
	RemoveAt(Index, EAllowShrinking::No);
	return 1;
}

template <class T, class Allocator>
int32 TArray<T, Allocator>::RemoveSingleSwap(const T& Item, FShrinkChoice AllowShrinking)
{
	const int32 Index = Find(Item);
	if (Index == INDEX_NONE)
	{
		return 0;
	}
	RemoveAtSwap(Index, 1, AllowShrinking);
	return 1;
}

template <class T, class Allocator>
template <class Predicate>
int32 TArray<T, Allocator>::RemoveAll(Predicate&& Matches)
{
	const int32 OldNum = this->ArrayNum;
	T* Items = GetData();
	int32 Kept = 0;
	for (int32 Index = 0; Index < OldNum; ++Index)
	{
		if (::Invoke(Matches, Items[Index]))
		{
			Items[Index].~T();
		}
		else if (Kept++ != Index)
		{
			ZConstruct::Detail::RelocateElement<T>(nullptr, Items + Kept - 1, Items + Index);
		}
	}
	this->ArrayNum = Kept;
	return OldNum - Kept;
}

template <class T, class Allocator>
template <class Predicate>
int32 TArray<T, Allocator>::RemoveAllSwap(Predicate&& Matches, FShrinkChoice AllowShrinking)
{
	// From the end, so that what fills a gap has been tested already and nothing moves before its test.
	const int32 OldNum = this->ArrayNum;
	for (int32 Index = OldNum - 1; Index >= 0; --Index)
	{
		if (::Invoke(Matches, GetData()[Index]))
		{
			RemoveAtSwap(Index, EAllowShrinking::No);
		}
	}
	RemoveAt(this->ArrayNum, 0, AllowShrinking.bAllowed && OldNum != this->ArrayNum);
	return OldNum - this->ArrayNum;
}

template <class T, class Allocator>
void TArray<T, Allocator>::Init(T Item, int32 Count)
{
	Empty(Count);
	for (int32 Index = 0; Index < Count; ++Index)
	{
		Emplace(AsConst(Item));
	}
}

template <class T, class Allocator>
void TArray<T, Allocator>::SetNum(int32 NewNum, FShrinkChoice AllowShrinking)
{
	if (NewNum > this->ArrayNum)
	{
		AddDefaulted(NewNum - this->ArrayNum);
	}
	else
	{
		SetNumUninitialized(NewNum, AllowShrinking);
	}
}

template <class T, class Allocator>
void TArray<T, Allocator>::SetNumZeroed(int32 NewNum, FShrinkChoice AllowShrinking)
{
	if (NewNum > this->ArrayNum)
	{
		AddZeroed(NewNum - this->ArrayNum);
	}
	else
	{
		SetNumUninitialized(NewNum, AllowShrinking);
	}
}

template <class T, class Allocator>
void TArray<T, Allocator>::SetNumUninitialized(int32 NewNum, FShrinkChoice AllowShrinking)
{
	checkf(NewNum >= 0, TEXT("An array was given the negative size %d"), NewNum);
	if (NewNum > this->ArrayNum)
	{
		AddUninitialized(NewNum - this->ArrayNum);
	}
	else if (NewNum < this->ArrayNum)
	{
		RemoveAt(NewNum, this->ArrayNum - NewNum, AllowShrinking);
	}
}

template <class T, class Allocator>
void TArray<T, Allocator>::Reserve(int32 Capacity)
{
	if (uint32(Capacity) > uint32(this->ArrayMax))
	{
		this->SetCapacity(Capacity, ElementLayoutOf<T>);
	}
}

template <class T, class Allocator>
void TArray<T, Allocator>::Reset(int32 Capacity)
{
	// A destructor that looks at the array must not find dead elements in it.
	const int32 OldNum = this->ArrayNum;
	this->ArrayNum = 0;
	ZConstruct::Detail::DestroyElements(GetData(), OldNum);
	Reserve(Capacity);
}

template <class T, class Allocator>
void TArray<T, Allocator>::Empty(int32 Slack)
{
	Reset();
	this->SetCapacity(Slack, ElementLayoutOf<T>);
}

template <class T, class Allocator>
void TArray<T, Allocator>::Swap(int32 IndexA, int32 IndexB)
{
	T& A = (*this)[IndexA];
	T& B = (*this)[IndexB];
	if (IndexA != IndexB)
	{
		::Swap(A, B);
	}
}

template <class T, class Allocator>
template <class Predicate>
void TArray<T, Allocator>::HeapRemoveAt(int32 Index, Predicate Less, FShrinkChoice AllowShrinking)
{
	if constexpr (std::is_same_v<Predicate, EAllowShrinking> || std::is_same_v<Predicate, bool>)
	{
		HeapRemoveAt(Index, TLess<>(), Less);
	}
	else
	{
		RemoveAtSwap(Index, 1, AllowShrinking);
		if (Index < this->ArrayNum)
		{
			const auto Order = ZConstruct::Detail::ByPointee<T>(Less);
			const int32 Risen = ZConstruct::Detail::SiftUp(GetData(), Index, Order);
			ZConstruct::Detail::SiftDown(GetData(), this->ArrayNum, Risen, Order);
		}
	}
}

template <class T, class Allocator>
template <class ClassType>
bool TArray<T, Allocator>::FindItemByClass(ClassType** OutItem, int32* OutIndex, int32 StartIndex) const
{
	for (int32 Index = StartIndex; Index < this->ArrayNum; ++Index)
	{
		if (const T& Item = (*this)[Index]; Item && Item->IsA(ClassType::StaticClass()))
		{
			OutItem ? void(*OutItem = static_cast<ClassType*>(&*Item)) : void();
			OutIndex ? void(*OutIndex = Index) : void();
			return true;
		}
	}
	return false;
}
