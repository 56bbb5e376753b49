#pragma once

#include "HAL/ThreadSafeCounter.h"
#include "Misc/AssertionMacros.h"
#include "Templates/TypeHash.h"
#include "Templates/UnrealTemplate.h"

/** A base for objects that count their own references, from any thread. The last Release deletes the object. */
class FRefCountBase
{
public:
	FRefCountBase() = default;
	virtual ~FRefCountBase() = default;
	UE_NONCOPYABLE(FRefCountBase)

	uint32 AddRef() const { return Count.Increment(); }
	uint32 Release() const
	{
		const int32 Left = Count.Decrement();
		if (Left == 0)
		{
			delete this;
		}
		return Left;
	}
	[[nodiscard]] uint32 GetRefCount() const { return Count.GetValue(); }

private:
	mutable FThreadSafeCounter Count;
};

using FRefCountedObject = FRefCountBase;
using FThreadSafeRefCountedObject = FRefCountBase;

/** Holds one reference to anything that has AddRef and Release. */
template <class T>
class TRefCountPtr
{
public:
	constexpr TRefCountPtr() = default;
	TRefCountPtr(T* InObject, bool bAddRef = true)
		: Object(InObject)
	{
		if (Object && bAddRef)
		{
			Object->AddRef();
		}
	}
	TRefCountPtr(const TRefCountPtr& Other)
		: TRefCountPtr(Other.Object)
	{
	}
	template <class U>
		requires std::is_convertible_v<U*, T*>
	TRefCountPtr(const TRefCountPtr<U>& Other)
		: TRefCountPtr(Other.GetReference())
	{
	}
	TRefCountPtr(TRefCountPtr&& Other) noexcept { Swap(Other); }
	TRefCountPtr& operator=(TRefCountPtr Other) noexcept
	{
		Swap(Other);
		return *this;
	}
	~TRefCountPtr()
	{
		if (Object)
		{
			Object->Release();
		}
	}

	T* operator->() const
	{
		checkf(Object, TEXT("A null TRefCountPtr is dereferenced"));
		return Object;
	}
	operator T*() const { return Object; }
	[[nodiscard]] T* GetReference() const { return Object; }
	[[nodiscard]] bool IsValid() const { return Object != nullptr; }
	[[nodiscard]] uint32 GetRefCount() const { return Object ? Object->GetRefCount() : 0; }
	void SafeRelease() { *this = TRefCountPtr(); }
	void Swap(TRefCountPtr& Other) noexcept { ::Swap(Object, Other.Object); }
	friend uint32 GetTypeHash(const TRefCountPtr& Pointer) { return PointerHash(Pointer.Object); }

private:
	T* Object = nullptr;
};

template <class T, class... ArgTypes>
[[nodiscard]] TRefCountPtr<T> MakeRefCount(ArgTypes&&... Args)
{
	return new T(Forward<ArgTypes>(Args)...);
}
