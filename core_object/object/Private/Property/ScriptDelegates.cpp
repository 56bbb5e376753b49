#include "UObject/ScriptDelegates.h"

#include "UObject/Object.h"

UFunction* FScriptDelegate::FindFunction() const
{
	const UObject* Target = Object.Get();
	return Target ? Target->FindFunction(FunctionName) : nullptr;
}

bool FScriptDelegate::ProcessDelegateIfBound(void* Parameters) const
{
	UObject* Target = Object.Get();
	UFunction* Function = Target ? Target->FindFunction(FunctionName) : nullptr;
	if (Function)
	{
		Target->ProcessEvent(Function, Parameters);
	}
	return Function != nullptr;
}

void FScriptDelegate::CalledUnbound() const
{
	if (const UObject* Target = Object.Get())
	{
		ZConstruct::Detail::FatalError(TEXT("Called a dynamic delegate bound to %s, which is no UFUNCTION of %s"),
			*FunctionName.ToString(), *Target->GetFullName());
	}
	ZConstruct::Detail::FatalError(
		TEXT("Called a dynamic delegate that is not bound. Test IsBound, or use ExecuteIfBound"));
}

FString FScriptDelegate::Describe() const
{
	const UObject* Target = Object.Get();
	return Target ? Target->GetPathName() + TEXT(".") + FunctionName.ToString() : FString(TEXT("<Unbound>"));
}

static TArray<FScriptDelegate, TInlineAllocator<8>> CopyLiveBindings(const TArray<FScriptDelegate>& Bindings)
{
	TArray<FScriptDelegate, TInlineAllocator<8>> Live;
	for (const FScriptDelegate& Binding : Bindings)
	{
		if (Binding.GetUObject())
		{
			Live.Add(Binding);
		}
	}
	return Live;
}

bool FMulticastScriptDelegate::IsBound() const
{
	return InvocationList.ContainsByPredicate(
		[](const FScriptDelegate& Binding) { return Binding.GetUObject() != nullptr; });
}

bool FMulticastScriptDelegate::Contains(const FScriptDelegate& Delegate) const
{
	return InvocationList.Contains(Delegate);
}

bool FMulticastScriptDelegate::Contains(const UObject* Object, FName FunctionName) const
{
	return InvocationList.ContainsByPredicate([=](const FScriptDelegate& Binding)
		{ return Binding.FunctionName == FunctionName && Binding.IsBoundToObject(Object); });
}

void FMulticastScriptDelegate::Add(const FScriptDelegate& Delegate)
{
	// Tidying only when the list would grow keeps adding cheap.
	const FScriptDelegate Added = Delegate;
	if (InvocationList.GetSlack() == 0)
	{
		InvocationList.RemoveAll([](const FScriptDelegate& Binding) { return Binding.IsCompactable(); });
	}
	InvocationList.Add(Added);
}

void FMulticastScriptDelegate::AddUnique(const FScriptDelegate& Delegate)
{
	if (!Contains(Delegate))
	{
		Add(Delegate);
	}
}

void FMulticastScriptDelegate::Remove(const FScriptDelegate& Delegate)
{
	InvocationList.RemoveSingle(FScriptDelegate(Delegate));
}

void FMulticastScriptDelegate::Remove(const UObject* Object, FName FunctionName)
{
	FScriptDelegate Delegate;
	Delegate.BindUFunction(Object, FunctionName);
	Remove(Delegate);
}

void FMulticastScriptDelegate::RemoveAll(const UObject* Object)
{
	InvocationList.RemoveAll(
		[Object](const FScriptDelegate& Binding) { return Binding.GetUObjectEvenIfUnreachable() == Object; });
}

void FMulticastScriptDelegate::Clear()
{
	InvocationList.Empty();
}

TArray<UObject*> FMulticastScriptDelegate::GetAllObjects() const
{
	TArray<UObject*> Objects;
	for (const FScriptDelegate& Binding : CopyLiveBindings(InvocationList))
	{
		Objects.Add(Binding.GetUObject());
	}
	return Objects;
}

bool FMulticastScriptDelegate::operator==(const FMulticastScriptDelegate& Other) const
{
	return CopyLiveBindings(InvocationList) == CopyLiveBindings(Other.InvocationList);
}

void FMulticastScriptDelegate::CallEach(void* Parameters) const
{
	// A call may change this delegate or free it, so nothing of it is read once the copy is made.
	for (const FScriptDelegate& Binding : CopyLiveBindings(InvocationList))
	{
		Binding.ProcessDelegateIfBound(Parameters);
	}
}

FString FMulticastScriptDelegate::Describe() const
{
	const FString Bindings = FString::JoinBy(CopyLiveBindings(InvocationList), TEXT(", "),
		[](const FScriptDelegate& Binding) { return Binding.Describe(); });
	return Bindings.IsEmpty() ? FString(TEXT("<Unbound>")) : TEXT("[") + Bindings + TEXT("]");
}
