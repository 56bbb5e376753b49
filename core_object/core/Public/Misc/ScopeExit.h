#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
template <class Callable>
struct TScopeExit
{
	TScopeExit(Callable InBody)
		: Body(static_cast<Callable&&>(InBody))
	{
	}
	~TScopeExit() { Body(); }
	UE_NONCOPYABLE(TScopeExit)

	Callable Body;
};
}

/** Runs a block when the enclosing scope ends, however it ends: `ON_SCOPE_EXIT { Close(File); };` */
#define ON_SCOPE_EXIT const ::ZConstruct::Detail::TScopeExit UE_JOIN(ScopeExit, __COUNTER__) = [&]()
