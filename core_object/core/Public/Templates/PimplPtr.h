#pragma once

#include "Templates/UnrealTemplate.h"

/** A unique pointer that may be destroyed where its type is incomplete. Make one with MakePimpl. */
template <class T>
class TPimplPtr
{
public:
	TPimplPtr(std::nullptr_t = nullptr) {}
	TPimplPtr(TPimplPtr&& Other) noexcept { Exchange(Other); }
	TPimplPtr& operator=(TPimplPtr Other) noexcept
	{
		Exchange(Other);
		return *this;
	}
	~TPimplPtr() { Object ? Delete(Object) : void(); }

	T* Get() const { return Object; }
	T* operator->() const { return Object; }
	T& operator*() const { return *Object; }
	[[nodiscard]] bool IsValid() const { return Object != nullptr; }
	explicit operator bool() const { return IsValid(); }
	bool operator==(std::nullptr_t) const { return !IsValid(); }
	void Reset() { *this = nullptr; }

private:
	template <class U, class... ArgTypes>
	friend TPimplPtr<U> MakePimpl(ArgTypes&&... Args);

	void Exchange(TPimplPtr& Other)
	{
		::Swap(Object, Other.Object);
		::Swap(Delete, Other.Delete);
	}

	T* Object = nullptr;
	void (*Delete)(T*) = nullptr;
};

template <class T, class... ArgTypes>
TPimplPtr<T> MakePimpl(ArgTypes&&... Args)
{
	TPimplPtr<T> Pointer;
	Pointer.Object = new T(Forward<ArgTypes>(Args)...);
	Pointer.Delete = [](T* Object) { delete Object; };
	return Pointer;
}
