#include "UObject/DynamicDelegate.h"

#include "Typed/Callable.h"
#include "UObject/CollectionBlock.h"

namespace ZConstruct::Detail
{
namespace
{
FStatus CheckListener(const UObject* Object, FName Name, const FCppSignature& Signature)
{
	if (!IsValid(Object))
	{
		return FStatus::Error("the object is null or garbage.");
	}
	const TResult<UFunction*> Function = FindCallable(Object->GetClass(), Name);
	return Function ? CheckSignature(*Function, Signature)
					: FStatus::Error(Function.GetError() + " Only a member marked UFUNCTION() can be bound.");
}
}

FName MethodName(FStringView Expression)
{
	const int32 Start = Expression.FindLast(":") + 1;
	return FName(Expression.Mid(Start, WordLength(Expression.RightChop(Start), ")")).TrimStartAndEnd());
}

FScriptDelegate MakeBinding(const UObject* Object, FName Name, const FCppSignature& Signature)
{
	FScriptDelegate Binding;
	if (const FStatus Status = CheckListener(Object, Name, Signature))
	{
		Binding.BindUFunction(Object, Name);
	}
	else
	{
		UE_LOG(LogObject, Error, "Cannot bind a dynamic delegate to '%s': %s", *Name.ToString(), *Status.GetError());
	}
	return Binding;
}

void AddBinding(
	FMulticastScriptDelegate& List, const UObject* Object, FName Name, const FCppSignature& Signature, bool bUnique)
{
	const FScriptDelegate Binding = MakeBinding(Object, Name, Signature);
	if (Binding.GetUObject() && !(bUnique && List.Contains(Binding)))
	{
		List.Add(Binding);
	}
}

bool CallBinding(const FScriptDelegate& Binding, const FCppSignature& Signature, void* Frame)
{
	UObject* Object = Binding.GetUObject();
	UFunction* Function = Object ? Object->FindFunction(Binding.GetFunctionName()) : nullptr;
	if (!Function)
	{
		return false;
	}
	if (const FStatus Status = CheckSignature(Function, Signature); !Status)
	{
		UE_LOG(LogObject, Error, "A dynamic delegate did not call %s: %s", *Binding.ToString(), *Status.GetError());
		return false;
	}
	Object->ProcessEvent(Function, Frame);
	return true;
}

void CallBindings(const FMulticastScriptDelegate& List, const FCppSignature& Signature, void* Frame)
{
	const FCollectionBlock Block;

	// A copy, since a call may change or destroy the delegate.
	const TArray<FScriptDelegate, TInlineAllocator<8>> Bindings(List.GetInvocationList());
	for (const FScriptDelegate& Binding : Bindings)
	{
		CallBinding(Binding, Signature, Frame);
	}
}
}
