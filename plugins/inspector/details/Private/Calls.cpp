#include "Calls.h"

#include "Assign.h"
#include "Describer.h"
#include "UObject/GCScopeLock.h"
#include "UObject/StructOnScope.h"

namespace ZConstruct::Details
{
FWebResponse RefuseField(const FString& Path, const FString& Message)
{
	return {FWebJson::Object({{"error", Message}, {"field", Path}}), 400};
}

TResult<UFunction*> FindCallable(const FDetailsService& Service, const UObject* Object, const FString& Name)
{
	UFunction* Function =
		Service.Rules.bAllowCalls && Name.Len() < NAME_SIZE ? Object->FindFunction(FName(Name, FNAME_Find)) : nullptr;
	if (!Function || Function->HasAnyFunctionFlags(FUNC_Delegate))
	{
		return FStatus::Errorf("%s has no function \"%s\" to call.", *Object->GetClass()->GetName(), *Name);
	}
	if (!Function->GetNativeFunc())
	{
		return FStatus::Errorf("Nothing implements the event %s.", *Name);
	}
	return Object->IsTemplate() && !Function->HasAnyFunctionFlags(FUNC_Static)
		? FStatus::Error("Only static functions can be called on a class's defaults.")
		: TResult<UFunction*>(Function);
}

static TArray<const FProperty*> ListInputs(const UFunction* Function)
{
	TArray<const FProperty*> Inputs;
	for (const FProperty* Parameter : TFieldRange<FProperty>(Function, EFieldIterationFlags::None))
	{
		IsInput(Parameter) ? void(Inputs.Add(Parameter)) : void();
	}
	return Inputs;
}

FWebJson DescribeFunctions(FDetailsService& Service, UObject* Object)
{
	FWebJson Functions = FWebJson::Array();
	for (const UFunction* Function : TFieldRange<UFunction>(Object->GetClass(), EFieldIterationFlags::IncludeAll))
	{
		if (FindCallable(Service, Object, Function->GetName()).GetValueOr(nullptr) != Function)
		{
			continue;
		}
		FStructOnScope Frame(Function);
		Function->ApplyDefaultArguments(Frame.GetStructMemory());
		FWebJson Parameters = FWebJson::Array();
		for (const FProperty* Input : ListInputs(Function))
		{
			Parameters.Add(
				FDescriber(Service, {}).DescribeField(Object, MakeParameterPlace(Input, Frame.GetStructMemory())));
		}
		Functions.Add(FWebJson::Object({{"name", Function->GetName()},
			{"label", Function->GetDisplayNameText().ToString()}, {"owner", Function->GetOuter()->GetName()},
			{"signature", SpellSignature(Function)}, {"tooltip", GetDocs(*Function)}, {"parameters", Parameters}}));
	}
	return FWebJson::Object({{"functions", Functions}});
}

static FStatus FillArgument(FDetailsService& Service, UObject* Object, const UFunction* Function,
	const FFieldPlace& Place, const TSharedPtr<FJsonValue>& Given)
{
	if (!Given)
	{
		return Function->HasMetaData(FName("CPP_Default_" + Place.Path)) ? FStatus::Ok()
																		 : FStatus::Error("It needs a value.");
	}
	FString Text;
	if (!Given->IsNull() && !Given->TryGetString(Text))
	{
		return FStatus::Errorf("Expected a string, a number or a boolean, found %s.", *Given->Describe());
	}
	return AssignText(Service, Place, Object, Text).GetStatus();
}

FWebResponse CallFromRequest(FDetailsService& Service, UObject* Object, const FWebRequest& Request)
{
	const TResult<UFunction*> Function = FindCallable(Service, Object, Request.GetField("function"));
	const FDetailsRules& Rules = Service.Rules;
	if (const FStatus Status = Function && Rules.CheckEditable ? Rules.CheckEditable(Object) : Function.GetStatus();
		!Status)
	{
		return Status;
	}
	const TSharedPtr<FJsonValue> Given = Request.Json->TryGetField("arguments");
	if (Given && Given->Type != EJson::Object)
	{
		return FStatus::Error("\"arguments\" is an object, with a member for each parameter.");
	}
	const FJsonObject Arguments = Given ? *Given->AsObject() : FJsonObject();
	const TArray<const FProperty*> Inputs = ListInputs(*Function);
	for (const auto& Argument : Arguments.Values)
	{
		if (!Inputs.ContainsByPredicate([&](const FProperty* It) { return It->GetName() == Argument.Key; }))
		{
			return RefuseField(Argument.Key, SpellSignature(*Function) + " takes no " + Argument.Key + ".");
		}
	}

	const FGCScopeGuard Guard;
	FStructOnScope Frame(*Function);
	Function->ApplyDefaultArguments(Frame.GetStructMemory());
	for (const FProperty* Input : Inputs)
	{
		const FFieldPlace Place = MakeParameterPlace(Input, Frame.GetStructMemory());
		if (const FStatus Status = FillArgument(Service, Object, *Function, Place, Arguments.TryGetField(Place.Path));
			!Status)
		{
			return RefuseField(Place.Path, Status.GetError());
		}
	}
	Object->ProcessEvent(*Function, Frame.GetStructMemory());

	FWebJson Results = FWebJson::Object();
	for (const FProperty* Output : TFieldRange<FProperty>(*Function, EFieldIterationFlags::None))
	{
		if (Output->HasAnyPropertyFlags(CPF_OutParm | CPF_ReturnParm) && !Output->HasAnyPropertyFlags(CPF_ConstParm))
		{
			Results.Set(
				Output->GetName(), FormatValue(Output, Output->ContainerPtrToValuePtr<void>(Frame.GetStructMemory())));
		}
	}
	return FWebJson::Object({{"results", Results}});
}
}
