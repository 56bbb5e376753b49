#pragma once

#include "Templates/UnrealTemplate.h"

#include <new>

// The counting behind the shared pointers. Include Templates/SharedPointer.h.

namespace ZConstruct::Detail
{
/** The counts of one shared object. It outlives the object until the last weak reference has gone. */
class CORE_API FSharedControl
{
public:
	FSharedControl() = default;
	virtual ~FSharedControl();
	UE_NONCOPYABLE(FSharedControl)

	void AddStrong() { __atomic_fetch_add(&NumStrong, 1, __ATOMIC_RELAXED); }
	void AddWeak() { __atomic_fetch_add(&NumWeak, 1, __ATOMIC_RELAXED); }
	int32 GetNumStrong() const { return __atomic_load_n(&NumStrong, __ATOMIC_ACQUIRE); }

	/** Fails once the object is gone or going. */
	bool TryAddStrong();
	void ReleaseStrong();
	void ReleaseWeak();

private:
	virtual void DestroyObject() = 0;

	int32 NumStrong = 1;
	int32 NumWeak = 1; // All the strong references together hold one.
};

template <class T, class Deleter>
class TDeletingControl final : public FSharedControl
{
public:
	TDeletingControl(T* InObject, Deleter InDeleter)
		: Object(InObject)
		, Delete(MoveTemp(InDeleter))
	{
	}

private:
	void DestroyObject() override { Delete(Object); }

	T* Object;
	[[no_unique_address]] Deleter Delete;
};

/** Holds the object itself, which saves an allocation. */
template <class T>
class TInlineControl final : public FSharedControl
{
public:
	template <class... ArgTypes>
	explicit TInlineControl(ArgTypes&&... Args)
	{
		::new (static_cast<void*>(Bytes)) T(Forward<ArgTypes>(Args)...);
	}

	T* GetObject() { return reinterpret_cast<T*>(Bytes); }

private:
	void DestroyObject() override { GetObject()->~T(); }

	alignas(T) uint8 Bytes[sizeof(T)];
};

/** One strong or weak count on a control block, or none. */
template <bool bStrong>
class TCountedReference
{
public:
	constexpr TCountedReference() = default;

	/** Takes over a count that has been added already. */
	explicit TCountedReference(FSharedControl* InControl)
		: Control(InControl)
	{
	}
	TCountedReference(const TCountedReference& Other)
		: Control(Other.Control)
	{
		Add();
	}
	TCountedReference(TCountedReference&& Other) noexcept
		: Control(Other.Control)
	{
		Other.Control = nullptr;
	}

	~TCountedReference()
	{
		if (Control)
		{
			bStrong ? Control->ReleaseStrong() : Control->ReleaseWeak();
		}
	}

	TCountedReference& operator=(TCountedReference Other) noexcept
	{
		::Swap(Control, Other.Control);
		return *this;
	}

	int32 GetNumStrong() const { return Control ? Control->GetNumStrong() : 0; }
	bool IsSet() const { return Control != nullptr; }

	TCountedReference<true> Pin() const
	{
		return TCountedReference<true>(Control && Control->TryAddStrong() ? Control : nullptr);
	}

	TCountedReference<false> Weaken() const
	{
		if (Control)
		{
			Control->AddWeak();
		}
		return TCountedReference<false>(Control);
	}

private:
	void Add()
	{
		if (Control)
		{
			bStrong ? Control->AddStrong() : Control->AddWeak();
		}
	}

	FSharedControl* Control = nullptr;
};

using FStrongReference = TCountedReference<true>;
using FWeakReference = TCountedReference<false>;
}
