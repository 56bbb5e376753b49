#pragma once

#include "Delegates/DelegateBase.h"
#include "Delegates/DelegateCombinations.h"

template <class Signature>
class TDelegate;
template <class Signature>
class TMulticastDelegate;

/**
 * Holds one thing to call. Each kind of binding has a Bind member, and a static Create that returns a new delegate:
 *
 *   BindStatic(&Function)              BindLambda(Lambda)
 *   BindRaw(Pointer, &FType::Method)   you must unbind before the object dies
 *   BindSP(Shared, &FType::Method)     BindSPLambda(Shared, Lambda)
 *   BindUObject(Object, &UType::Method)   BindWeakLambda(Object, Lambda)   BindUFunction(Object, Name)
 *
 * The shared and object kinds do not keep the object alive, and come unbound when it dies. Any further arguments are a
 * payload: they are copied, and passed after the delegate's own. A call may unbind, rebind or destroy its delegate.
 */
template <class Ret, class... Params>
class TDelegate<Ret(Params...)> : public FDelegateBase
{
public:
	using RetValType = Ret;
	using TFuncType = Ret(Params...);

	constexpr TDelegate() = default;
	constexpr TDelegate(std::nullptr_t) {}

	ZC_DELEGATE_BINDERS(void, Bind, SetBinding)
	ZC_DELEGATE_BINDERS([[nodiscard]] static TDelegate, Create, FromBinding)

	/** Fails a check unless IsBound(). */
	Ret Execute(Params... Args) const
	{
		const FCallScope Scope(*this);
		return Scope.Binding->template Call<Ret, Params...>(static_cast<Params&&>(Args)...);
	}

	/** Returns whether it called anything. */
	bool ExecuteIfBound(Params... Args) const
		requires std::is_void_v<Ret>
	{
		const bool bIsBound = IsBound();
		if (bIsBound)
		{
			Execute(static_cast<Params&&>(Args)...);
		}
		return bIsBound;
	}

private:
	static TDelegate FromBinding(ZConstruct::Detail::FDelegateBinding* NewBinding)
	{
		TDelegate Delegate;
		Delegate.SetBinding(NewBinding);
		return Delegate;
	}
};

/**
 * Calls any number of listeners, in the order in which they were added. Each of TDelegate's kinds of binding has an Add
 * member, such as AddUObject, which returns a handle for Remove. Use it from one thread at a time.
 *
 * A listener may add, remove, broadcast, or destroy the delegate. One that is added during a broadcast waits for the
 * next, and one that is removed is not called.
 */
template <class Ret, class... Params>
class TMulticastDelegate<Ret(Params...)> : public FMulticastDelegateBase
{
	static_assert(std::is_void_v<Ret>, "A multicast delegate cannot return a value: use a reference parameter");

public:
	using FDelegate = TDelegate<void(Params...)>;

	// Declared, so that braces do not make it an aggregate whose base they cannot reach.
	constexpr TMulticastDelegate() = default;

	FDelegateHandle Add(FDelegate Delegate) { return AddDelegate(Delegate); }
	ZC_DELEGATE_BINDERS(FDelegateHandle, Add, AddBinding)

	/** Each listener gets its own copy of a parameter that is passed by value. */
	void Broadcast(Params... Args) const
	{
		ForEachListener([&](ZConstruct::Detail::FDelegateBinding& Binding)
			{ Binding.Call<void, Params...>(static_cast<Params>(Args)...); });
	}
};

template <class Signature>
struct TIsTriviallyRelocatable<TDelegate<Signature>>
{
	static constexpr bool Value = true;
};

template <class Signature>
struct TIsTriviallyRelocatable<TMulticastDelegate<Signature>>
{
	static constexpr bool Value = true;
};

using FSimpleDelegate = TDelegate<void()>;
using FSimpleMulticastDelegate = TMulticastDelegate<void()>;
