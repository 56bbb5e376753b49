#pragma once

#include "Templates/SharedPointerFwd.h"
#include "Templates/SharedReferenceCount.h"
#include "Templates/UniquePtr.h"

namespace ZConstruct::Detail
{
template <class From, class To>
concept CPointerConverts = std::is_convertible_v<From*, To*>;

/** An object and a strong count on it: what TSharedPtr and TSharedRef have in common. */
template <class T, ESPMode InMode>
class TSharedOwner
{
public:
	using ElementType = T;
	static constexpr ESPMode Mode = InMode;

	T* operator->() const
	{
		checkf(Object, TEXT("Dereferenced a null TSharedPtr"));
		return Object;
	}
	std::add_lvalue_reference_t<T> operator*() const { return *operator->(); }

	[[nodiscard]] bool IsValid() const { return Object != nullptr; }
	[[nodiscard]] int32 GetSharedReferenceCount() const { return Count.GetNumStrong(); }
	[[nodiscard]] bool IsUnique() const { return GetSharedReferenceCount() == 1; }
	[[nodiscard]] TWeakPtr<T, Mode> ToWeakPtr() const { return *this; }

	template <class Other>
	bool operator==(const TSharedOwner<Other, Mode>& Right) const
	{
		return Object == Right.Object;
	}
	friend uint32 GetTypeHash(const TSharedOwner& Owner) { return PointerHash(Owner.Object); }

protected:
	template <class, ESPMode>
	friend class TSharedOwner;
	template <class, ESPMode>
	friend class ::TWeakPtr;

	constexpr TSharedOwner() = default;
	TSharedOwner(T* InObject, FStrongReference InCount)
		: Object(InObject)
		, Count(MoveTemp(InCount))
	{
	}

	template <class Other>
	TSharedOwner(const TSharedOwner<Other, Mode>& Owner, T* InObject)
		: Object(InObject)
		, Count(Owner.Count)
	{
	}

	T* Object = nullptr;
	FStrongReference Count;
};

/** A new object and its first count. MakeShareable returns it, and it converts to a TSharedPtr or a TSharedRef. */
template <class T>
struct TNewlyShared
{
	TNewlyShared(T* InObject, FSharedControl* Control)
		: Object(InObject)
		, Count(Control)
	{
		TellOwner(Object);
	}

	template <class Deleter>
		requires(!std::is_convertible_v<Deleter, FSharedControl*>)
	TNewlyShared(T* InObject, Deleter Delete)
		: TNewlyShared(InObject, InObject ? new TDeletingControl<T, Deleter>(InObject, MoveTemp(Delete)) : nullptr)
	{
	}

	T* Object;
	FStrongReference Count;

private:
	void TellOwner(const volatile void*) {}

	template <class Base, ESPMode Mode>
	void TellOwner(const TSharedFromThis<Base, Mode>* Shared)
	{
		if (Shared && !Shared->DoesSharedInstanceExist())
		{
			Shared->WeakThis.Object = const_cast<Base*>(static_cast<const Base*>(Object));
			Shared->WeakThis.Count = Count.Weaken();
		}
	}
};
}

/**
 * Shares ownership of an object and is never null, so moving one copies it. Make one with MakeShared. Not for UObjects.
 */
template <class T, ESPMode Mode>
class TSharedRef : public ZConstruct::Detail::TSharedOwner<T, Mode>
{
	using FOwner = ZConstruct::Detail::TSharedOwner<T, Mode>;

public:
	TSharedRef(const TSharedRef&) = default;

	template <ZConstruct::Detail::CPointerConverts<T> Other>
	TSharedRef(const TSharedRef<Other, Mode>& Source)
		: FOwner(Source, &Source.Get())
	{
	}

	template <ZConstruct::Detail::CPointerConverts<T> Other>
	TSharedRef(ZConstruct::Detail::TNewlyShared<Other> Source)
		: FOwner(Source.Object, MoveTemp(Source.Count))
	{
		checkf(this->Object, TEXT("A TSharedRef cannot be null"));
	}

	template <ZConstruct::Detail::CPointerConverts<T> Other, class Deleter = TDefaultDelete<Other>>
	explicit TSharedRef(Other* InObject, Deleter Delete = {})
		: TSharedRef(ZConstruct::Detail::TNewlyShared<Other>(InObject, MoveTemp(Delete)))
	{
	}

	/** Points at InObject, usually a part of Owner's object, and keeps that alive. */
	template <class Other>
	TSharedRef(const ZConstruct::Detail::TSharedOwner<Other, Mode>& Owner, T* InObject)
		: FOwner(Owner, InObject)
	{
		checkf(InObject, TEXT("A TSharedRef cannot be null"));
	}

	TSharedRef& operator=(TSharedRef Other)
	{
		::Swap(this->Object, Other.Object);
		::Swap(this->Count, Other.Count);
		return *this;
	}

	[[nodiscard]] std::add_lvalue_reference_t<T> Get() const { return *this->Object; }
	[[nodiscard]] TSharedPtr<T, Mode> ToSharedPtr() const { return *this; }
};

/** Shares ownership of an object, or is null. The last owner destroys it. Not for UObjects. */
template <class T, ESPMode Mode>
class TSharedPtr : public ZConstruct::Detail::TSharedOwner<T, Mode>
{
	using FOwner = ZConstruct::Detail::TSharedOwner<T, Mode>;

public:
	constexpr TSharedPtr() = default;
	constexpr TSharedPtr(std::nullptr_t) {}
	TSharedPtr(const TSharedPtr&) = default;
	TSharedPtr(TSharedPtr&& Other) noexcept
		: FOwner(Other.Object, MoveTemp(Other.Count))
	{
		Other.Object = nullptr;
	}

	template <ZConstruct::Detail::CPointerConverts<T> Other>
	TSharedPtr(const TSharedPtr<Other, Mode>& Source)
		: FOwner(Source, Source.Get())
	{
	}

	template <ZConstruct::Detail::CPointerConverts<T> Other>
	TSharedPtr(TSharedPtr<Other, Mode>&& Source)
		: TSharedPtr(AsConst(Source))
	{
		Source.Reset();
	}

	template <ZConstruct::Detail::CPointerConverts<T> Other>
	TSharedPtr(const TSharedRef<Other, Mode>& Source)
		: FOwner(Source, Source.operator->())
	{
	}

	template <ZConstruct::Detail::CPointerConverts<T> Other>
	TSharedPtr(ZConstruct::Detail::TNewlyShared<Other> Source)
		: FOwner(Source.Object, MoveTemp(Source.Count))
	{
	}

	template <ZConstruct::Detail::CPointerConverts<T> Other, class Deleter = TDefaultDelete<Other>>
	explicit TSharedPtr(Other* InObject, Deleter Delete = {})
		: TSharedPtr(ZConstruct::Detail::TNewlyShared<Other>(InObject, MoveTemp(Delete)))
	{
	}

	/** Points at InObject, usually a part of Owner's object, and keeps that alive. */
	template <class Other>
	TSharedPtr(const ZConstruct::Detail::TSharedOwner<Other, Mode>& Owner, T* InObject)
		: FOwner(Owner, InObject)
	{
	}

	TSharedPtr& operator=(TSharedPtr Other) noexcept
	{
		::Swap(this->Object, Other.Object);
		::Swap(this->Count, Other.Count);
		return *this;
	}

	[[nodiscard]] T* Get() const { return this->Object; }
	explicit operator bool() const { return this->IsValid(); }
	friend bool operator==(const TSharedPtr& Pointer, std::nullptr_t) { return !Pointer.IsValid(); }
	void Reset() { *this = nullptr; }

	/** Fails a check if this is null. */
	[[nodiscard]] TSharedRef<T, Mode> ToSharedRef() const { return TSharedRef<T, Mode>(*this, this->Object); }

private:
	friend class TWeakPtr<T, Mode>;

	TSharedPtr(EInPlace, T* InObject, ZConstruct::Detail::FStrongReference InCount)
		: FOwner(InObject, MoveTemp(InCount))
	{
	}
};

/** Observes a shared object without keeping it alive: `if (TSharedPtr<FJob> Job = WeakJob.Pin())`. */
template <class T, ESPMode Mode>
class TWeakPtr
{
public:
	using ElementType = T;

	constexpr TWeakPtr() = default;
	constexpr TWeakPtr(std::nullptr_t) {}

	template <ZConstruct::Detail::CPointerConverts<T> Other>
	TWeakPtr(const ZConstruct::Detail::TSharedOwner<Other, Mode>& Owner)
		: Object(Owner.Object)
		, Count(Owner.Count.Weaken())
	{
	}

	/** Pins first: finding a virtual base reads the object. */
	template <ZConstruct::Detail::CPointerConverts<T> Other>
	TWeakPtr(const TWeakPtr<Other, Mode>& Source)
		: TWeakPtr(Source.Pin())
	{
	}

	/** An owner of the object, or null if it is gone. */
	[[nodiscard]] TSharedPtr<T, Mode> Pin() const
	{
		ZConstruct::Detail::FStrongReference Pinned = Count.Pin();
		T* Alive = Pinned.IsSet() ? Object : nullptr;
		return TSharedPtr<T, Mode>(InPlace, Alive, MoveTemp(Pinned));
	}

	[[nodiscard]] bool IsValid() const { return GetAddress() != nullptr; }
	[[nodiscard]] bool HasSameObject(const void* Other) const { return GetAddress() == Other; }
	void Reset() { *this = TWeakPtr(); }

	/** All whose objects are gone are equal. */
	template <class Other>
	bool operator==(const TWeakPtr<Other, Mode>& Right) const
	{
		return Pin() == Right.Pin();
	}
	template <class Other>
	bool operator==(const ZConstruct::Detail::TSharedOwner<Other, Mode>& Right) const
	{
		return Pin() == Right;
	}
	bool operator==(std::nullptr_t) const { return !IsValid(); }

	/** The hash does not change when the object dies, so a stale key can still be found and removed. */
	friend uint32 GetTypeHash(const TWeakPtr& Pointer) { return PointerHash(Pointer.Object); }

private:
	template <class>
	friend struct ZConstruct::Detail::TNewlyShared;

	T* GetAddress() const { return Count.GetNumStrong() > 0 ? Object : nullptr; }

	T* Object = nullptr;
	ZConstruct::Detail::FWeakReference Count;
};

/** A public base that lets an object get a shared pointer to itself, once one owns it: so not in its constructor. */
template <class T, ESPMode Mode>
class TSharedFromThis
{
public:
	[[nodiscard]] TSharedRef<T, Mode> AsShared() { return PinThis().ToSharedRef(); }
	[[nodiscard]] TSharedRef<const T, Mode> AsShared() const { return PinThis().ToSharedRef(); }
	[[nodiscard]] TWeakPtr<T, Mode> AsWeak() { return WeakThis; }
	[[nodiscard]] TWeakPtr<const T, Mode> AsWeak() const { return WeakThis; }
	[[nodiscard]] bool DoesSharedInstanceExist() const { return WeakThis.IsValid(); }

protected:
	// A copy is another object, with owners of its own.
	TSharedFromThis() = default;
	TSharedFromThis(const TSharedFromThis&) {}
	TSharedFromThis& operator=(const TSharedFromThis&) { return *this; } // NOLINT(bugprone-unhandled-self-assignment)
	~TSharedFromThis() = default;

	/** As AsShared, with the type of a derived class: `SharedThis(this)`. */
	template <class Derived>
	[[nodiscard]] static TSharedRef<Derived, Mode> SharedThis(Derived* This)
	{
		return TSharedRef<Derived, Mode>(This->AsShared(), This);
	}

private:
	template <class>
	friend struct ZConstruct::Detail::TNewlyShared;

	TSharedPtr<T, Mode> PinThis() const
	{
		TSharedPtr<T, Mode> Pinned = WeakThis.Pin();
		checkf(Pinned.IsValid(),
			TEXT("No shared pointer owns this object: it is being constructed or destroyed, or was not made by "
				 "MakeShared"));
		return Pinned;
	}

	mutable TWeakPtr<T, Mode> WeakThis;
};

template <class T, ESPMode Mode = ESPMode::ThreadSafe, class... ArgTypes>
[[nodiscard]] TSharedRef<T, Mode> MakeShared(ArgTypes&&... Args)
{
	auto* Control = new ZConstruct::Detail::TInlineControl<T>(Forward<ArgTypes>(Args)...);
	return ZConstruct::Detail::TNewlyShared<T>(Control->GetObject(), Control);
}

/** Hands over an object made by new, for a class whose constructor is private or that needs its own deleter. */
template <class T, class Deleter = TDefaultDelete<T>>
[[nodiscard]] ZConstruct::Detail::TNewlyShared<T> MakeShareable(T* Object, Deleter Delete = {})
{
	return {Object, MoveTemp(Delete)};
}

#define ZC_SHARED_POINTER_CASTS(Name, Cast) \
	template <class To, class From, ESPMode Mode> \
	[[nodiscard]] TSharedRef<To, Mode> Name##SharedRef(const TSharedRef<From, Mode>& Source) \
	{ \
		return TSharedRef<To, Mode>(Source, Cast<To*>(Source.operator->())); \
	} \
	template <class To, class From, ESPMode Mode> \
	[[nodiscard]] TSharedPtr<To, Mode> Name##SharedPtr(const TSharedPtr<From, Mode>& Source) \
	{ \
		return TSharedPtr<To, Mode>(Source, Cast<To*>(Source.Get())); \
	} \
	template <class To, class From, ESPMode Mode> \
	[[nodiscard]] TWeakPtr<To, Mode> Name##WeakPtr(const TWeakPtr<From, Mode>& Source) \
	{ \
		return Name##SharedPtr<To>(Source.Pin()); \
	}

// StaticCastSharedRef, StaticCastSharedPtr and StaticCastWeakPtr, and the same for ConstCast.
ZC_SHARED_POINTER_CASTS(StaticCast, static_cast)
ZC_SHARED_POINTER_CASTS(ConstCast, const_cast)
#undef ZC_SHARED_POINTER_CASTS

template <class T, ESPMode Mode>
struct TIsTriviallyRelocatable<TSharedRef<T, Mode>>
{
	static constexpr bool Value = true;
};

template <class T, ESPMode Mode>
struct TIsTriviallyRelocatable<TSharedPtr<T, Mode>>
{
	static constexpr bool Value = true;
};

template <class T, ESPMode Mode>
struct TIsTriviallyRelocatable<TWeakPtr<T, Mode>>
{
	static constexpr bool Value = true;
};
