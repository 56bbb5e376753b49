#pragma once

#include "UObject/StrongObjectPtr.h"

/** Keeps an object alive until the end of the scope. */
template <class T>
class TGCObjectScopeGuard : private TStrongObjectPtr<T>
{
public:
	UE_NONCOPYABLE(TGCObjectScopeGuard)
	explicit TGCObjectScopeGuard(T* Object)
		: TStrongObjectPtr<T>(Object)
	{
	}

	using TStrongObjectPtr<T>::Get;
};

using FGCObjectScopeGuard = TGCObjectScopeGuard<const UObject>;
