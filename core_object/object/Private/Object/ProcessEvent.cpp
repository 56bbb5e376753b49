#include "UObject/CollectionBlock.h"
#include "UObject/GeneratedTables.h"
#include "UObject/Object.h"
#include "UObject/Stack.h"
#include "UObject/UnrealType.h"

using namespace ZConstruct::Detail;

// g++ takes the model from the definition, and would otherwise call __tls_get_addr here.
__thread int32 ZConstruct::Detail::GCollectionBlockDepth __attribute__((tls_model("initial-exec"))) = 0;

UFunction* UObject::FindFunction(FName Name) const
{
	return GetClass()->FindFunctionByName(Name);
}

UFunction* UObject::FindFunctionChecked(FName Name) const
{
	UFunction* Function = FindFunction(Name);
	if (!Function)
	{
		FatalError("%s has no UFUNCTION named %s.", *GetFullName(), *Name.ToString());
	}
	return Function;
}

/** Whether Function's thunk can run on Object. Ends the program if Object has no such function at all. */
static bool CanRunThunk(UObject* Object, const UFunction* Function)
{
	const auto* Owner = Cast<UClass>(Function->GetOuter());
	if (LIKELY(Object->IsA(Owner)) || Function->HasAnyFunctionFlags(FUNC_Static))
	{
		return Function->GetNativeFunc() != nullptr;
	}
	if (!Object->GetClass()->ImplementsInterface(Owner))
	{
		FatalError("Cannot call %s on %s, which neither is nor implements %s.", *Function->GetPathName(),
			*Object->GetFullName(), *GetNameSafe(Function->GetOuter()));
	}
	return Function->GetNativeFunc() && Object->GetInterfaceAddress(Owner);
}

/** Sends the call to where it should go, and says whether it also runs here. */
static FORCENOINLINE bool RouteRemoteCall(UObject* Object, UFunction* Function, void* Parameters)
{
	const int32 Callspace = Object->GetFunctionCallspace(Function, nullptr);
	const bool bLocal = (Callspace & FunctionCallspace::Local) != 0;
	if (bLocal && !Function->Validate(Object, Parameters))
	{
		UE_LOG(LogObject, Warning, TEXT("%s_Validate refused a call on %s."), *Function->GetName(),
			*Object->GetFullName());
		return false;
	}
	if (Callspace & FunctionCallspace::Remote)
	{
		Object->CallRemoteFunction(Function, Parameters, nullptr, nullptr);
	}
	return bLocal;
}

void UObject::ProcessEvent(UFunction* Function, void* Parameters)
{
	checkf(Function, "ProcessEvent on %s was given no function", *GetFullName());
	checkf(Parameters || Function->NumParms == 0, "%s needs its parameters", *Function->GetPathName());
	if (UNLIKELY(Function->GetOuter() != GetClass() || !Function->GetNativeFunc()) && !CanRunThunk(this, Function))
	{
		return;
	}

	const FCollectionBlock Block;
	if (UNLIKELY(Function->HasAnyFunctionFlags(FUNC_Net)) && !RouteRemoteCall(this, Function, Parameters))
	{
		return;
	}
	FFrame Stack(this, Function, Parameters);
	Function->GetNativeFunc()(
		this, Stack, Function->GetReturnProperty() ? Stack.Locals + Function->ReturnValueOffset : nullptr);
}

void ZConstruct::Detail::CallEvent(const UObject* Object, const UFunction* Declared, void* Frame)
{
	if (!Object)
	{
		FatalError("Cannot call %s on a null object.", *Declared->GetPathName());
	}
	// An unrelated function that happens to have the name is no override.
	const UFunction* Found = Object->FindFunction(Declared->GetFName());
	const bool bOverridden = Found && Found != Declared && Found->HasAnyFunctionFlags(FUNC_Event)
		&& Found->IsSignatureCompatibleWith(Declared);
	const_cast<UObject*>(Object)->ProcessEvent(const_cast<UFunction*>(bOverridden ? Found : Declared), Frame);
}

void FFrame::KismetExecutionMessage(const TCHAR* Message, ELogVerbosity::Type Verbosity, FName /*WarningId*/)
{
	checkf(Verbosity != ELogVerbosity::Fatal, "%s", Message);
	GLog->Log("LogScript", Verbosity, Message);
}

void* FFrame::StepToNextParameter()
{
	LastParameter = static_cast<FProperty*>(LastParameter ? LastParameter->Next : Node->ChildProperties);
	if (!LastParameter || LastParameter == Node->GetReturnProperty())
	{
		FatalError("The thunk of %s reads more parameters than the function has.", *Node->GetPathName());
	}
	MostRecentProperty = LastParameter;
	MostRecentPropertyContainer = Locals;
	MostRecentPropertyAddress = Locals + LastParameter->GetOffset_ForInternal();
	return MostRecentPropertyAddress;
}

void FFrame::Step(UObject* /*Context*/, void* Result)
{
	const void* Value = StepToNextParameter();
	if (Result)
	{
		LastParameter->CopyCompleteValue(Result, Value);
	}
}
