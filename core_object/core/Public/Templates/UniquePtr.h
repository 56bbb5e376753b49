#pragma once

#include "Containers/ElementLayout.h"
#include "Misc/AssertionMacros.h"
#include "Templates/TypeHash.h"
#include "Templates/UnrealTemplate.h"

/** How a TUniquePtr frees its object unless it is told otherwise. */
template <class T>
struct TDefaultDelete
{
	constexpr TDefaultDelete() = default;

	template <class Other>
		requires std::is_convertible_v<Other*, T*>
	constexpr TDefaultDelete(const TDefaultDelete<Other>&)
	{
	}

	void operator()(std::remove_extent_t<T>* Object) const
	{
		static_assert(sizeof(*Object) > 0, "Define the owner's constructors and destructor where the type is complete");
		if constexpr (std::is_array_v<T>)
		{
			delete[] Object;
		}
		else
		{
			delete Object;
		}
	}
};

/** The only owner of an object, or of an array if T is `U[]`. Make one with MakeUnique. Not for UObjects. */
template <class T, class Deleter = TDefaultDelete<T>>
class TUniquePtr
{
public:
	using ElementType = std::remove_extent_t<T>;

	constexpr TUniquePtr() = default;
	constexpr TUniquePtr(std::nullptr_t) {}
	explicit TUniquePtr(ElementType* InObject)
		: Object(InObject)
	{
	}
	TUniquePtr(ElementType* InObject, Deleter InDeleter)
		: Object(InObject)
		, Delete(MoveTemp(InDeleter))
	{
	}
	TUniquePtr(TUniquePtr&& Other) noexcept
		: Object(Other.Release())
		, Delete(static_cast<Deleter&&>(Other.Delete))
	{
	}

	template <class Other, class OtherDeleter>
		requires(std::is_convertible_v<Other*, T*> && std::is_convertible_v<OtherDeleter, Deleter>)
	TUniquePtr(TUniquePtr<Other, OtherDeleter>&& Source)
		: Object(Source.Release())
		, Delete(MoveTemp(Source.GetDeleter()))
	{
	}

	~TUniquePtr() { Reset(); }

	TUniquePtr& operator=(TUniquePtr&& Other) noexcept
	{
		// The old object dies last, because it may own Other.
		TUniquePtr Held(MoveTemp(Other));
		::Swap(Object, Held.Object);
		::Swap(Delete, Held.Delete);
		return *this;
	}

	[[nodiscard]] ElementType* Get() const { return Object; }
	[[nodiscard]] bool IsValid() const { return Object != nullptr; }
	explicit operator bool() const { return IsValid(); }
	bool operator==(std::nullptr_t) const { return !IsValid(); }

	ElementType* operator->() const
	{
		checkf(Object, TEXT("Dereferenced a null TUniquePtr"));
		return Object;
	}
	std::add_lvalue_reference_t<ElementType> operator*() const { return *operator->(); }
	std::add_lvalue_reference_t<ElementType> operator[](SIZE_T Index) const
		requires std::is_array_v<T>
	{
		return operator->()[Index];
	}

	/** Gives up the object without destroying it. */
	ElementType* Release()
	{
		ElementType* Released = Object;
		Object = nullptr;
		return Released;
	}

	void Reset(ElementType* NewObject = nullptr)
	{
		ElementType* Old = Object;
		Object = NewObject;
		if (Old && Old != NewObject)
		{
			Delete(Old);
		}
	}

	Deleter& GetDeleter() { return Delete; }
	const Deleter& GetDeleter() const { return Delete; }

private:
	ElementType* Object = nullptr;
	[[no_unique_address]] Deleter Delete{};
};

template <class T>
struct TIsTriviallyRelocatable<TUniquePtr<T>>
{
	static constexpr bool Value = true;
};

template <class Left, class LeftDeleter, class Right, class RightDeleter>
[[nodiscard]] bool operator==(const TUniquePtr<Left, LeftDeleter>& A, const TUniquePtr<Right, RightDeleter>& B)
{
	return A.Get() == B.Get();
}

template <class T, class Deleter>
[[nodiscard]] uint32 GetTypeHash(const TUniquePtr<T, Deleter>& Pointer)
{
	return PointerHash(Pointer.Get());
}

template <class T, class... ArgTypes>
	requires(!std::is_array_v<T>)
[[nodiscard]] TUniquePtr<T> MakeUnique(ArgTypes&&... Args)
{
	return TUniquePtr<T>(new T(Forward<ArgTypes>(Args)...));
}

/** Makes an array of zeroed or default-constructed elements: `MakeUnique<int32[]>(8)`. */
template <class T>
	requires std::is_unbounded_array_v<T>
[[nodiscard]] TUniquePtr<T> MakeUnique(SIZE_T Count)
{
	return TUniquePtr<T>(new std::remove_extent_t<T>[Count]());
}
