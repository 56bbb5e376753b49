#pragma once

#include "Delegates/IDelegateInstance.h"
#include "Templates/SharedPointer.h"
#include "Templates/Tuple.h"

// What a delegate holds. Include Delegates/Delegate.h.

// The object layer defines these. Only templates name them, so they are needed only where an object is bound.
class FName;
class UObject;
template <class T>
struct TWeakObjectPtr;

namespace ZConstruct::Detail
{
/** Something to call, its payload, and the object that must be alive for it. A call in progress holds a count on it. */
class CORE_API FDelegateBinding
{
public:
	using FErasedCall = void (*)();

	FDelegateBinding(FErasedCall InCall, const void* InObject);

	/** A copy has the same handle, and a count of its own. */
	FDelegateBinding(const FDelegateBinding& Other);
	FDelegateBinding& operator=(const FDelegateBinding&) = delete;
	virtual ~FDelegateBinding();

	virtual FDelegateBinding* Clone() const = 0;
	virtual bool IsAlive() const = 0;
	virtual UObject* GetUObject() const = 0;

	/** Whether it was bound to the object at this address, even if that has died since. */
	bool HasObject(const void* Address) const;

	void AddRef() { __atomic_fetch_add(&NumRefs, 1, __ATOMIC_RELAXED); }
	void Release();

	template <class Ret, class... Params>
	Ret Call(Params... Args)
	{
		return reinterpret_cast<Ret (*)(FDelegateBinding&, Params&&...)>(ErasedCall)(
			*this, static_cast<Params&&>(Args)...);
	}

	const FDelegateHandle Handle;

private:
	FErasedCall ErasedCall;
	const void* Object;
	int32 NumRefs = 1;
};

// An owner's Pin gives something that tests true, and points at the object if there is one, while a call is allowed.

struct FNoOwner
{
	static bool Pin() { return true; }
};

template <class T>
struct TRawOwner
{
	T* Pin() const { return Object; }

	T* Object;
};

template <class T>
struct TObjectOwner
{
	T* Pin() const { return Object.Get(); }

	UObject* GetUObject() const
	{
		if constexpr (std::is_convertible_v<std::remove_const_t<T>*, UObject*>)
		{
			return Object.Get();
		}
		else
		{
			return nullptr;
		}
	}

	TWeakObjectPtr<std::remove_const_t<T>> Object;
};

/** The class that a raw, shared or object pointer points at. */
template <class Pointer>
using TPointee = std::remove_reference_t<decltype(*DeclVal<const Pointer&>())>;

template <class Pointer>
TPointee<Pointer>* RequireBindableObject(const Pointer& Source)
{
	TPointee<Pointer>* Object = nullptr;
	if constexpr (requires { Source.ToWeakPtr(); })
	{
		Object = Source.IsValid() ? Source.operator->() : nullptr;
	}
	else if constexpr (requires { Source.Get(); })
	{
		Object = Source.Get();
	}
	else
	{
		Object = Source;
	}
	checkf(Object, TEXT("A delegate cannot be bound to a null object"));
	return Object;
}

template <class T>
TObjectOwner<T> OwnByObject(T* Object)
{
	return {TWeakObjectPtr<std::remove_const_t<T>>(const_cast<std::remove_const_t<T>*>(Object))};
}

/** Takes a shared pointer, or a raw pointer to a class that derives from TSharedFromThis. */
template <class Pointer>
auto OwnByShared(const Pointer& Source)
{
	if constexpr (std::is_pointer_v<Pointer>)
	{
		const auto Shared = RequireBindableObject(Source)->AsShared();
		return TSharedPtr<TPointee<Pointer>, decltype(Shared)::Mode>(Shared, Source).ToWeakPtr();
	}
	else
	{
		return Source.ToWeakPtr();
	}
}

/** Calls the UFUNCTION of a name, as if it were a member function. */
template <class Ret, class NameType>
struct TCallByName
{
	template <class Pointer, class... ArgTypes>
	Ret operator()(Pointer Object, ArgTypes&&... Args) const
	{
		return const_cast<std::remove_const_t<TPointee<Pointer>>*>(Object)->template Z_InvokeByName<Ret>(
			Name, Forward<ArgTypes>(Args)...);
	}

	NameType Name;
};

template <class Signature, bool bPassesObject, class Owner, class Callable, class... Vars>
class TDelegateBinding;

template <class Ret, class... Params, bool bPassesObject, class Owner, class Callable, class... Vars>
class TDelegateBinding<Ret(Params...), bPassesObject, Owner, Callable, Vars...> final : public FDelegateBinding
{
	static_assert(std::is_copy_constructible_v<Callable> && (std::is_copy_constructible_v<Vars> && ...),
		"A delegate can be copied, so its lambda and payload must be copyable");

public:
	TDelegateBinding(const void* Address, Owner InOwner, Callable InFunction, Vars... InPayload)
		: FDelegateBinding(reinterpret_cast<FErasedCall>(&Execute), Address)
		, Lifetime(MoveTemp(InOwner))
		, Function(MoveTemp(InFunction))
		, Payload(MoveTemp(InPayload)...)
	{
	}

	FDelegateBinding* Clone() const override { return new TDelegateBinding(*this); }
	bool IsAlive() const override { return bool(Lifetime.Pin()); }

	UObject* GetUObject() const override
	{
		if constexpr (requires { Lifetime.GetUObject(); })
		{
			return Lifetime.GetUObject();
		}
		else
		{
			return nullptr;
		}
	}

private:
	static Ret Execute(FDelegateBinding& Binding, Params&&... Args)
	{
		auto& Self = static_cast<TDelegateBinding&>(Binding);
		const auto Pinned = Self.Lifetime.Pin();
		if constexpr (std::is_void_v<Ret>)
		{
			if (!Pinned)
			{
				return;
			}
		}
		checkf(bool(Pinned), TEXT("The object of a delegate was destroyed as the delegate was called"));
		if constexpr (bPassesObject)
		{
			static_assert(std::is_invocable_r_v<Ret, Callable&, decltype(&*Pinned), Params..., Vars&...>,
				"The method must take the delegate's parameters, then the payload, and return the delegate's type");
			return static_cast<Ret>(
				ApplyTuple(Self.Function, Self.Payload, __builtin_addressof(*Pinned), static_cast<Params&&>(Args)...));
		}
		else
		{
			static_assert(std::is_invocable_r_v<Ret, Callable&, Params..., Vars&...>,
				"The function must take the delegate's parameters, then the payload, and return the delegate's type");
			return static_cast<Ret>(ApplyTuple(Self.Function, Self.Payload, static_cast<Params&&>(Args)...));
		}
	}

	[[no_unique_address]] Owner Lifetime;
	Callable Function;
	[[no_unique_address]] TTuple<Vars...> Payload;
};

template <class Signature, bool bPassesObject, class Owner, class Callable, class... Vars>
FDelegateBinding* NewBinding(const void* Address, Owner Lifetime, Callable Function, Vars... Payload)
{
	return new TDelegateBinding<Signature, bPassesObject, Owner, Callable, Vars...>(
		Address, MoveTemp(Lifetime), MoveTemp(Function), MoveTemp(Payload)...);
}
}

// Declares a member for each way to bind, named Verb + kind, that hands its new binding to Finish. Ret and Params are
// the delegate's. The default for the function's type is what picks one of several overloads.
#define ZC_DELEGATE_BINDERS(Result, Verb, Finish) \
	template <class... Vars, class Callable = Ret (*)(Params..., Vars...)> \
	Result Verb##Static(Callable Function, Vars... Payload) \
	{ \
		return Verb##Lambda(Function, MoveTemp(Payload)...); \
	} \
	template <class Callable, class... Vars> \
	Result Verb##Lambda(Callable Function, Vars... Payload) \
	{ \
		return Finish(ZConstruct::Detail::NewBinding<Ret(Params...), false>( \
			nullptr, ZConstruct::Detail::FNoOwner(), MoveTemp(Function), MoveTemp(Payload)...)); \
	} \
	ZC_DELEGATE_METHOD_BINDER( \
		Result, Verb##Raw, Finish, ZConstruct::Detail::TRawOwner<ZConstruct::Detail::TPointee<Pointer>>{Object}) \
	ZC_DELEGATE_METHOD_BINDER(Result, Verb##SP, Finish, ZConstruct::Detail::OwnByShared(Source)) \
	ZC_DELEGATE_METHOD_BINDER(Result, Verb##ThreadSafeSP, Finish, ZConstruct::Detail::OwnByShared(Source)) \
	ZC_DELEGATE_METHOD_BINDER(Result, Verb##UObject, Finish, ZConstruct::Detail::OwnByObject(Object)) \
	ZC_DELEGATE_LAMBDA_BINDER(Result, Verb##SPLambda, Finish, ZConstruct::Detail::OwnByShared(Source)) \
	ZC_DELEGATE_LAMBDA_BINDER(Result, Verb##WeakLambda, Finish, ZConstruct::Detail::OwnByObject(Object)) \
	template <class Pointer, class... Vars, class NameType = FName> \
	Result Verb##UFunction(const Pointer& Source, const std::type_identity_t<NameType>& Name, Vars... Payload) \
	{ \
		return Verb##UObject(Source, ZConstruct::Detail::TCallByName<Ret, NameType>{Name}, MoveTemp(Payload)...); \
	}

#define ZC_DELEGATE_METHOD_BINDER(Result, Name, Finish, Owner) \
	template <class Pointer, class... Vars, class Class = ZConstruct::Detail::TPointee<Pointer>, \
		class Callable = Ret (Class::*)(Params..., Vars...)> \
	ZC_DELEGATE_OWNED_BINDER(Result, Name, Finish, Owner, true)

#define ZC_DELEGATE_LAMBDA_BINDER(Result, Name, Finish, Owner) \
	template <class Pointer, class Callable, class... Vars> \
	ZC_DELEGATE_OWNED_BINDER(Result, Name, Finish, Owner, false)

#define ZC_DELEGATE_OWNED_BINDER(Result, Name, Finish, Owner, bPassesObject) \
	Result Name(const Pointer& Source, Callable Function, Vars... Payload) \
	{ \
		auto* Object = ZConstruct::Detail::RequireBindableObject(Source); \
		return Finish(ZConstruct::Detail::NewBinding<Ret(Params...), bPassesObject>( \
			Object, Owner, MoveTemp(Function), MoveTemp(Payload)...)); \
	}
