#pragma once

#include "UObject/CallFrame.h"
#include "UObject/DynamicDelegateMacros.h"
#include "UObject/FunctionCall.h"
#include "UObject/ScriptDelegates.h"

// Each takes an object and one of its UFUNCTIONs: Sword->OnWorn.AddDynamic(this, &UHud::ShowWear).
#define BindDynamic(Object, Method) __Internal_BindDynamic(Object, Method, ::ZConstruct::Detail::MethodName(#Method))
#define AddDynamic(Object, Method) __Internal_AddDynamic(Object, Method, ::ZConstruct::Detail::MethodName(#Method))
#define AddUniqueDynamic(Object, Method) \
	__Internal_AddUniqueDynamic(Object, Method, ::ZConstruct::Detail::MethodName(#Method))
#define RemoveDynamic(Object, Method) \
	__Internal_RemoveDynamic(Object, Method, ::ZConstruct::Detail::MethodName(#Method))
#define IsAlreadyBound(Object, Method) \
	__Internal_IsAlreadyBound(Object, Method, ::ZConstruct::Detail::MethodName(#Method))

namespace ZConstruct::Detail
{
/** The Name of "&UClass::Name". */
COREUOBJECT_API FName MethodName(FStringView Expression);

/** A binding to the function. It is unbound, and the reason is logged, unless the function fits the signature. */
COREUOBJECT_API FScriptDelegate MakeBinding(const UObject* Object, FName Name, const FCppSignature& Signature);
COREUOBJECT_API void AddBinding(
	FMulticastScriptDelegate& List, const UObject* Object, FName Name, const FCppSignature& Signature, bool bUnique);

// A binding may also come from text or from a file, so these check again. They log and skip one that does not fit.
COREUOBJECT_API bool CallBinding(const FScriptDelegate& Binding, const FCppSignature& Signature, void* Frame);
COREUOBJECT_API void CallBindings(const FMulticastScriptDelegate& List, const FCppSignature& Signature, void* Frame);

/** The object of a pointer or TObjectPtr, once it is known to have TMethod, and TMethod to have this signature. */
template <class TMethod, class TReturn, class... TParameters, class TPointer>
const UObject* ListenerOf(const TPointer& Object)
{
	using FClass = std::remove_cvref_t<decltype(*Object)>;
	static_assert(std::is_convertible_v<TMethod, TReturn (FClass::*)(TParameters...)>
			|| std::is_convertible_v<TMethod, TReturn (FClass::*)(TParameters...) const>,
		"the function must be a member of the object, with exactly the delegate's parameters and return type");
	return ToRawPtr(Object);
}
}

template <class TSignature>
class TDynamicDelegate;

template <class TSignature>
class TDynamicMulticastDelegate;

/**
 * Calls one UFUNCTION on an object that it does not keep alive. Declare a type with DECLARE_DYNAMIC_DELEGATE.
 * Binding a member that is no UFUNCTION, or a function with another signature, logs an error and leaves it unbound.
 */
template <class TReturn, class... TParameters>
class TDynamicDelegate<TReturn(TParameters...)> : public FScriptDelegate
{
	using FCallFrame = ZConstruct::Detail::TCallFrame<TReturn, TParameters...>;

public:
	static constexpr auto Z_DelegateKind = EPropertyKind::Delegate;

	TDynamicDelegate() = default;
	explicit TDynamicDelegate(const FScriptDelegate& Binding)
		: FScriptDelegate(Binding)
	{
	}

	void BindUFunction(const UObject* InObject, FName Name)
	{
		FScriptDelegate::operator=(ZConstruct::Detail::MakeBinding(InObject, Name, FCallFrame::Signature));
	}

	template <class TPointer, class TMethod>
	void __Internal_BindDynamic(const TPointer& InObject, TMethod, FName Name)
	{
		BindUFunction(ZConstruct::Detail::ListenerOf<TMethod, TReturn, TParameters...>(InObject), Name);
	}

	/** Ends the program if it is not bound. */
	std::remove_cvref_t<TReturn> Execute(TParameters... Arguments) const
	{
		FCallFrame Frame(static_cast<TParameters&&>(Arguments)...);
		if (!ZConstruct::Detail::CallBinding(*this, FCallFrame::Signature, Frame.GetData()))
		{
			checkf(IsBound(), "Execute was called on a dynamic delegate that is not bound: test IsBound first");
		}
		return Frame.Finish(Arguments...);
	}

	/** Says whether a function ran. */
	bool ExecuteIfBound(TParameters... Arguments) const
	{
		static_assert(std::is_void_v<TReturn>, "this would lose the return value: test IsBound, then Execute");
		FCallFrame Frame(static_cast<TParameters&&>(Arguments)...);
		const bool bRan = ZConstruct::Detail::CallBinding(*this, FCallFrame::Signature, Frame.GetData());
		Frame.Finish(Arguments...);
		return bRan;
	}
};

/**
 * Calls any number of UFUNCTIONs, in the order they were added. Declare a type with DECLARE_DYNAMIC_MULTICAST_DELEGATE.
 * Adding a member that is no UFUNCTION, or a function with another signature, logs an error and adds nothing.
 */
template <class... TParameters>
class TDynamicMulticastDelegate<void(TParameters...)> : public FMulticastScriptDelegate
{
	using FCallFrame = ZConstruct::Detail::TCallFrame<void, TParameters...>;

public:
	using FDelegate = TDynamicDelegate<void(TParameters...)>;
	static constexpr auto Z_DelegateKind = EPropertyKind::MulticastDelegate;

	TDynamicMulticastDelegate() = default;
	explicit TDynamicMulticastDelegate(const FMulticastScriptDelegate& Bindings)
		: FMulticastScriptDelegate(Bindings)
	{
	}

	void Add(const FScriptDelegate& Binding) { Bind(Binding.GetUObject(), Binding.GetFunctionName(), false); }
	void AddUnique(const FScriptDelegate& Binding) { Bind(Binding.GetUObject(), Binding.GetFunctionName(), true); }

	template <class TPointer, class TMethod>
	void __Internal_AddDynamic(const TPointer& Object, TMethod, FName Name)
	{
		Bind(ZConstruct::Detail::ListenerOf<TMethod, void, TParameters...>(Object), Name, false);
	}

	template <class TPointer, class TMethod>
	void __Internal_AddUniqueDynamic(const TPointer& Object, TMethod, FName Name)
	{
		Bind(ZConstruct::Detail::ListenerOf<TMethod, void, TParameters...>(Object), Name, true);
	}

	template <class TPointer, class TMethod>
	void __Internal_RemoveDynamic(const TPointer& Object, TMethod, FName Name)
	{
		Remove(ZConstruct::Detail::ListenerOf<TMethod, void, TParameters...>(Object), Name);
	}

	template <class TPointer, class TMethod>
	bool __Internal_IsAlreadyBound(const TPointer& Object, TMethod, FName Name) const
	{
		return Contains(ZConstruct::Detail::ListenerOf<TMethod, void, TParameters...>(Object), Name);
	}

	/**
	 * Each function sees what the one before it left in the out parameters. They may change or destroy the delegate.
	 */
	void Broadcast(TParameters... Arguments) const
	{
		if (!GetInvocationList().IsEmpty())
		{
			FCallFrame Frame(static_cast<TParameters&&>(Arguments)...);
			ZConstruct::Detail::CallBindings(*this, FCallFrame::Signature, Frame.GetData());
			Frame.Finish(Arguments...);
		}
	}

private:
	void Bind(const UObject* Object, FName Name, bool bUnique)
	{
		ZConstruct::Detail::AddBinding(*this, Object, Name, FCallFrame::Signature, bUnique);
	}
};

template <class TReturn, class... TArguments>
TReturn UObject::Z_InvokeByName(FName Name, TArguments&&... Arguments)
{
	auto Result = CallFunction<TReturn>(this, Name, static_cast<TArguments&&>(Arguments)...);
	if constexpr (std::is_void_v<TReturn>)
	{
		Result.Check();
	}
	else
	{
		static_assert(!std::is_reference_v<TReturn>, "a call by name returns a copy, so a reference would dangle");
		return *MoveTemp(Result);
	}
}
