#include "UObject/FunctionCall.h"

#include "Typed/Callable.h"
#include "UObject/CollectionBlock.h"
#include "UObject/StructOnScope.h"

namespace ZConstruct::Detail
{
namespace
{
FStatus PassArgument(const FProperty* Parameter, void* Frame, const FArgument& Argument)
{
	const FValueType Given(*Argument.Type);
	if (IsOutParameter(Parameter) && !(Argument.bWritable && HaveSameValues(Given, Parameter)))
	{
		return FStatus::Errorf("expected a variable of type %s to write to, but got %s%s.", *Parameter->GetCPPType(),
			Argument.bWritable ? "" : "a constant or temporary: ", *Given.ToString());
	}
	return ConvertValue(Parameter, Parameter->ContainerPtrToValuePtr<void>(Frame), Given, Argument.Value);
}

/** The call cannot be undone, so the types alone must show that its value will fit. */
FStatus CheckReturnType(const UFunction* Function, const FCppType& Wanted)
{
	const FProperty* Return = Function->GetReturnProperty();
	return Return && AlwaysConverts(Wanted, Return)
		? FStatus::Ok()
		: FStatus::Errorf(
			  "it returns %s, not %s.", Return ? *Return->GetCPPType() : "nothing", *FValueType(Wanted).ToString());
}

void HandBackValue(const FProperty* Parameter, const void* Frame, const FArgument& Argument)
{
	ConvertValue(
		*Argument.Type, const_cast<void*>(Argument.Value), Parameter, Parameter->ContainerPtrToValuePtr<void>(Frame))
		.Check();
}
}

FStatus CallWithArguments(FCallTarget Target, const FFunctionName& Name, const FArgument* Arguments, int32 NumArguments,
	const FArgument& Return)
{
	const TResult<UFunction*> Found = FindCallable(Target, Name);
	if (!Found)
	{
		return Found.GetStatus();
	}
	UFunction* Function = *Found;
	const FParameterList Parameters = ParametersOf(Function);
	if (FStatus Status = CheckArgumentCount(Function, Parameters, NumArguments); !Status)
	{
		return Status;
	}
	if (const FStatus Status = Return.Type ? CheckReturnType(Function, *Return.Type) : FStatus::Ok(); !Status)
	{
		return CallFailed(Function, Status);
	}

	const FCollectionBlock Block;
	FStructOnScope Storage(Function);
	void* Frame = Storage.GetStructMemory();
	if (NumArguments < Parameters.Num())
	{
		Function->ApplyDefaultArguments(Frame);
	}
	for (int32 Index = 0; Index < NumArguments; ++Index)
	{
		if (const FStatus Status = PassArgument(Parameters[Index], Frame, Arguments[Index]); !Status)
		{
			return ArgumentFailed(Function, Parameters[Index], Status);
		}
	}

	Target.Object->ProcessEvent(Function, Frame);

	for (int32 Index = 0; Index < NumArguments; ++Index)
	{
		if (IsOutParameter(Parameters[Index]))
		{
			HandBackValue(Parameters[Index], Frame, Arguments[Index]);
		}
	}
	if (Return.Type)
	{
		HandBackValue(Function->GetReturnProperty(), Frame, Return);
	}
	return FStatus::Ok();
}
}
