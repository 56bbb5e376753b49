#include "UObject/DelegateProperty.h"

void FMulticastDelegateProperty::AddDelegate(const FScriptDelegate& Delegate, UObject* Parent, void* Value) const
{
	const UFunction* Function = Delegate.FindFunction();
	checkf(!Function || Function->IsSignatureCompatibleWith(SignatureFunction),
		TEXT("Cannot bind %s to %s: its parameters are not those of %s"), *Delegate.ToString(), *GetPathName(),
		*GetCPPType());
	Locate(Parent, Value).AddUnique(Delegate);
}

void FMulticastDelegateProperty::RemoveDelegate(const FScriptDelegate& Delegate, UObject* Parent, void* Value) const
{
	Locate(Parent, Value).Remove(Delegate);
}

void FMulticastDelegateProperty::ClearDelegate(UObject* Parent, void* Value) const
{
	Locate(Parent, Value).Clear();
}

FMulticastScriptDelegate& FMulticastDelegateProperty::Locate(UObject* Parent, void* Value) const
{
	checkf(Parent || Value, TEXT("Give either the object that has %s or the address of the value"), *GetPathName());
	return Value ? *GetPropertyValuePtr(Value) : *GetPropertyValuePtr_InContainer(Parent);
}
