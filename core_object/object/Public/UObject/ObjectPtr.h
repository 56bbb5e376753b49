#pragma once

#include "Containers/Array.h"
#include "Templates/TypeHash.h"

#include <type_traits>

namespace ZConstruct::Detail
{
/** On while a collection marks in slices. */
extern COREUOBJECT_API bool GIsWriteBarrierOn;
COREUOBJECT_API void ShadeObject(const void* Object);

FORCEINLINE bool IsWriteBarrierOn()
{
	return UNLIKELY(__atomic_load_n(&GIsWriteBarrierOn, __ATOMIC_RELAXED));
}

/** The collector may be done with the place where Object is being stored, and would then never find it there. */
FORCEINLINE void WriteBarrier(const void* Object)
{
	if (IsWriteBarrierOn())
	{
		ShadeObject(Object);
	}
}
}

/**
 * A pointer to an object, for a UPROPERTY. It converts to and from T*, and starts null.
 * Unlike a raw pointer it tells an incremental collection of each store, so never copy one with memcpy.
 */
template <class T>
struct TObjectPtr
{
	using ElementType = T;

	constexpr TObjectPtr() = default;

	// A template, so that NULL is not ambiguous.
	template <class TNull>
		requires std::is_null_pointer_v<TNull>
	constexpr TObjectPtr(TNull)
	{
	}
	TObjectPtr(T* Object) noexcept
		: Pointer(Object)
	{
		ZConstruct::Detail::WriteBarrier(Object);
	}
	TObjectPtr(const TObjectPtr& Other) noexcept
		: TObjectPtr(Other.Pointer)
	{
	}

	template <class U>
		requires(!std::is_same_v<T, U> && std::is_convertible_v<U*, T*>)
	TObjectPtr(const TObjectPtr<U>& Other)
		: TObjectPtr(static_cast<T*>(Other.Get()))
	{
	}

	TObjectPtr& operator=(const TObjectPtr& Other) noexcept // NOLINT(bugprone-unhandled-self-assignment)
	{
		*this = Other.Pointer;
		return *this;
	}

	// A template, so that `= {}` and `= nullptr` are not ambiguous.
	template <class U>
		requires std::is_convertible_v<U*, T*>
	TObjectPtr& operator=(U* Object) noexcept
	{
		Pointer = Object;
		ZConstruct::Detail::WriteBarrier(Object);
		return *this;
	}

	T* Get() const { return Pointer; }
	operator T*() const { return Pointer; }
	T* operator->() const { return Pointer; }
	T& operator*() const { return *Pointer; }

	template <class U>
	explicit operator U*() const
	{
		return static_cast<U*>(Pointer);
	}

	bool IsNull() const { return !Pointer; }
	bool IsResolved() const { return true; }

	auto GetName() const { return Pointer->GetName(); }
	auto GetFName() const { return Pointer->GetFName(); }
	auto GetPathName() const { return Pointer->GetPathName(); }
	auto GetClass() const { return Pointer->GetClass(); }

	template <class U>
	bool IsA() const
	{
		return Pointer && Pointer->template IsA<U>();
	}

private:
	T* Pointer = nullptr;
};

template <class T>
inline constexpr bool ZConstruct::Detail::bSortsByPointee<TObjectPtr<T>> = true;

template <class T>
inline constexpr bool ZConstruct::Detail::bWrapsPointer<TObjectPtr<T>, T*> = true;

template <class T>
struct TIsTriviallyRelocatable<TObjectPtr<T>>
{
	static constexpr bool Value = true;
};

template <class T>
uint32 GetTypeHash(const TObjectPtr<T>& Object)
{
	return PointerHash(Object.Get());
}

template <class T>
T* ToRawPtr(const TObjectPtr<T>& Object)
{
	return Object.Get();
}

template <class T>
T* ToRawPtr(T* Object)
{
	return Object;
}

template <class T>
TObjectPtr<T> ToObjectPtr(T* Object)
{
	return Object;
}

/** The same array, read as raw pointers. */
template <class T>
const TArray<T*>& ObjectPtrDecay(const TArray<TObjectPtr<T>>& Objects)
{
	return reinterpret_cast<const TArray<T*>&>(Objects);
}

template <class T>
const TArray<T*>& ToRawPtrTArrayUnsafe(const TArray<TObjectPtr<T>>& Objects)
{
	return ObjectPtrDecay(Objects);
}

/** A copy that holds TObjectPtrs. */
template <class T>
TArray<TObjectPtr<T>> ObjectPtrWrap(const TArray<T*>& Objects)
{
	return TArray<TObjectPtr<T>>(Objects);
}

namespace ZConstruct::Detail
{
template <class TWrapped, class TRaw>
class TMutableView
{
public:
	UE_NONCOPYABLE(TMutableView)
	explicit TMutableView(TWrapped& InWrapped)
		: Wrapped(InWrapped)
		, Raw(InWrapped)
	{
	}
	~TMutableView() { Wrapped = Raw; }

	operator TRaw&() { return Raw; }

private:
	TWrapped& Wrapped;
	TRaw Raw;
};
}

/** For a parameter that is a T*& or a TArray<T*>&. What the function wrote is stored at the end of the statement. */
template <class T>
auto MutableView(TObjectPtr<T>& Object)
{
	return ZConstruct::Detail::TMutableView<TObjectPtr<T>, T*>(Object);
}

template <class T>
auto MutableView(TArray<TObjectPtr<T>>& Objects)
{
	return ZConstruct::Detail::TMutableView<TArray<TObjectPtr<T>>, TArray<T*>>(Objects);
}
