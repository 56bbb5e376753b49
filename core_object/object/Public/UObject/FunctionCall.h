#pragma once

#include "Containers/Map.h"
#include "Misc/Result.h"
#include "UObject/CallFrame.h"
#include "UObject/ObjectPtr.h"

/** The object of a call by name: a pointer or a TObjectPtr. A const object allows const and static functions only. */
struct FCallTarget
{
	FCallTarget(std::nullptr_t) {}

	template <class T>
	FCallTarget(T* InObject)
		: Object(const_cast<std::remove_const_t<T>*>(InObject))
		, bConst(std::is_const_v<T>)
	{
	}

	template <class T>
	FCallTarget(const TObjectPtr<T>& InObject)
		: FCallTarget(InObject.Get())
	{
	}

	UObject* Object = nullptr;
	bool bConst = false;
};

/** The name of a function to call: an FName, which is quickest, or any text. */
struct FFunctionName
{
	FFunctionName(FName InName)
		: Name(InName)
	{
	}

	template <ZConstruct::Detail::CStringLike TString>
	FFunctionName(const TString& InText)
		: Text(InText)
		, Name(Text, FNAME_Find)
	{
	}

	FString ToString() const { return Name.IsNone() ? FString(Text) : Name.ToString(); }

	FStringView Text;
	FName Name;
};

namespace ZConstruct::Detail
{
template <class T>
using TResultOrStatus = std::conditional_t<std::is_void_v<T>, FStatus, TResult<std::remove_cvref_t<T>>>;

struct FArgument
{
	const FCppType* Type = nullptr;
	const void* Value = nullptr;
	bool bWritable = false;
};

template <class T>
FArgument MakeArgument(T&& Value)
{
	return {&CppTypeOf<T>, __builtin_addressof(Value), COutParameter<T>};
}

/** Return has no type if the caller wants no value. */
COREUOBJECT_API FStatus CallWithArguments(FCallTarget Target, const FFunctionName& Name, const FArgument* Arguments,
	int32 NumArguments, const FArgument& Return);
}

/**
 * Calls a UFUNCTION by name, as ProcessEvent would:
 *   FString Receipt;
 *   TResult<bool> bRepaired = CallFunction<bool>(Sword, "Repair", 5, Receipt);
 * Arguments convert as for SetPropertyValue, those with defaults may be left out, and an out parameter takes a variable
 * of its own type. Without TReturn the result is an FStatus. On any error the function has not run.
 */
template <class TReturn = void, class... TArguments>
ZConstruct::Detail::TResultOrStatus<TReturn> CallFunction(
	FCallTarget Target, const FFunctionName& Name, TArguments&&... Arguments)
{
	using namespace ZConstruct::Detail;
	const FArgument Described[] = {MakeArgument(static_cast<TArguments&&>(Arguments))..., {}};
	if constexpr (std::is_void_v<TReturn>)
	{
		return CallWithArguments(Target, Name, Described, sizeof...(TArguments), {});
	}
	else
	{
		using FValue = std::remove_cvref_t<TReturn>;
		FValue Value = FValue();
		FStatus Status = CallWithArguments(Target, Name, Described, sizeof...(TArguments), MakeArgument(Value));
		return Status ? TResult<FValue>(MoveTemp(Value)) : TResult<FValue>(MoveTemp(Status));
	}
}

/**
 * Runs a command such as `Repair 5` or `Move((X=1,Y=2,Z=0), true)`, whose arguments are in the properties' text form.
 * Out parameters take no argument unless they are UPARAM(ref). The result holds each of them as text under its name,
 * and the return value under ReturnValue. On any error the function has not run.
 */
COREUOBJECT_API TResult<TMap<FName, FString>> CallFunctionFromText(FCallTarget Target, FStringView Command);
