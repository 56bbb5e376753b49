#include "UObject/FunctionHandle.h"

#include "Typed/Callable.h"

namespace ZConstruct::Detail
{
TResult<FFunctionBinding> FFunctionBinding::Find(const UClass* Class, FStringView Name, const FCppSignature& Signature)
{
	if (!Class)
	{
		return FStatus::Errorf("Cannot make a handle to '%s': the class is null.", *FString(Name));
	}
	const TResult<UFunction*> Function = FindCallable(Class, Name);
	if (FStatus Status = Function ? CheckSignature(*Function, Signature) : Function.GetStatus(); !Status)
	{
		return Status;
	}
	return FFunctionBinding{Class, *Function};
}

TResult<UFunction*> FFunctionBinding::Resolve(FCallTarget Target, const FCppSignature& Signature) const
{
	if (!Function)
	{
		return FStatus::Error("Cannot call a function: the handle is empty.");
	}
	const UClass* Declarer = Function->GetOwnerClass();
	const UClass* Actual = Target.Object ? Target.Object->GetClass() : nullptr;
	if (Actual && !Actual->IsChildOf(Class) && !Actual->IsChildOf(Declarer) && !Actual->ImplementsInterface(Declarer))
	{
		return CallFailed(Function, FStatus::Errorf("the object is a %s.", *CppNameOf(Actual)));
	}

	// A subclass may hide the function with one of the same name that takes something else.
	TResult<UFunction*> Found = FindCallable(Target, Function->GetFName());
	if (Found && *Found != Function)
	{
		if (FStatus Status = CheckSignature(*Found, Signature); !Status)
		{
			return Status;
		}
	}
	return Found;
}
}
