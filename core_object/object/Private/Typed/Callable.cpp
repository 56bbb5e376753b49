#include "Typed/Callable.h"

#include "Misc/Suggestion.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
namespace
{
bool FitsParameter(const FCppParameter& Given, const FProperty* Parameter)
{
	return Given.bOut == IsOutParameter(Parameter)
		&& (Given.bOut ? HaveSameValues(*Given.Type, Parameter) : IsViewableAs(*Given.Type, Parameter));
}

bool FitsSignature(const UFunction* Function, const FCppSignature& Signature)
{
	const FProperty* Return = Function->GetReturnProperty();
	if (Function->NumParms != Signature.NumParameters + (Signature.Return != nullptr)
		|| (Return ? !Signature.Return || !IsViewableAs(Return, *Signature.Return) : Signature.Return != nullptr))
	{
		return false;
	}
	const FField* Parameter = Function->ChildProperties;
	for (int32 Index = 0; Index < Signature.NumParameters; ++Index, Parameter = Parameter->Next)
	{
		if (!FitsParameter(Signature.Parameters[Index], static_cast<const FProperty*>(Parameter)))
		{
			return false;
		}
	}
	return true;
}

FString DescribeSignature(const FCppSignature& Signature)
{
	const auto Describe = [](const FCppParameter& Parameter)
	{ return FValueType(*Parameter.Type).ToString() + (Parameter.bOut ? "&" : ""); };
	const TConstArrayView<FCppParameter> Parameters(Signature.Parameters, Signature.NumParameters);
	return (Signature.Return ? FValueType(*Signature.Return).ToString() : FString("void")) + "("
		+ FString::JoinBy(Parameters, ", ", Describe) + ")";
}
}

bool IsOutParameter(const FProperty* Parameter)
{
	return Parameter->HasAnyPropertyFlags(CPF_OutParm)
		&& !Parameter->HasAnyPropertyFlags(CPF_ConstParm | CPF_ReturnParm);
}

FParameterList ParametersOf(const UFunction* Function)
{
	FParameterList Parameters;
	for (const FProperty* Parameter : TFieldRange<FProperty>(Function, EFieldIterationFlags::IncludeDeprecated))
	{
		if (Parameter != Function->GetReturnProperty())
		{
			Parameters.Add(Parameter);
		}
	}
	return Parameters;
}

bool HasDefaultArgument(const UFunction* Function, const FProperty* Parameter)
{
	return Function->HasMetaData(*("CPP_Default_" + Parameter->GetName()));
}

FString DescribeFunction(const UFunction* Function)
{
	const auto Describe = [](const FProperty* Parameter)
	{ return Parameter->GetCPPType() + (IsOutParameter(Parameter) ? "& " : " ") + Parameter->GetName(); };
	const FProperty* Return = Function->GetReturnProperty();
	const UClass* Class = Function->GetOwnerClass();
	return FString::Printf("%s %s::%s(%s)", Return ? *Return->GetCPPType() : "void", Class ? *CppNameOf(Class) : "",
		*Function->GetName(), *FString::JoinBy(ParametersOf(Function), ", ", Describe));
}

TResult<UFunction*> FindCallable(const UClass* Class, const FFunctionName& Name)
{
	if (UFunction* Function = Class->FindFunctionByName(Name.Name))
	{
		return Function;
	}
	TArray<FString> Names;
	for (const UFunction* Function : TFieldRange<UFunction>(Class, EFieldIterationFlags::IncludeAll))
	{
		Names.Add(Function->GetName());
	}
	const FString Text = Name.ToString();
	return FStatus::Errorf("%s has no UFUNCTION '%s'.%s", *CppNameOf(Class), *Text, *DidYouMean(Text, Names));
}

TResult<UFunction*> FindCallable(FCallTarget Target, const FFunctionName& Name)
{
	if (!Target.Object)
	{
		return FStatus::Errorf("Cannot call '%s': the object is null.", *Name.ToString());
	}
	TResult<UFunction*> Function = FindCallable(Target.Object->GetClass(), Name);
	if (Function && Target.bConst && !Function->HasAnyFunctionFlags(FUNC_Const | FUNC_Static))
	{
		return CallFailed(*Function, FStatus::Error("the object is const, and the function is not."));
	}
	return Function;
}

FStatus CheckArgumentCount(const UFunction* Function, const FParameterList& Parameters, int32 NumArguments)
{
	if (NumArguments == Parameters.Num())
	{
		return FStatus::Ok();
	}
	int32 NumRequired = Parameters.Num();
	while (NumRequired > 0 && HasDefaultArgument(Function, Parameters[NumRequired - 1]))
	{
		--NumRequired;
	}
	if (NumArguments >= NumRequired && NumArguments < Parameters.Num())
	{
		return FStatus::Ok();
	}
	const FString Least = NumRequired < Parameters.Num() ? FString::Printf("%d to ", NumRequired) : FString();
	return CallFailed(Function,
		FStatus::Errorf("expected %s%d argument%s, but got %d.", *Least, Parameters.Num(),
			Parameters.Num() == 1 && Least.IsEmpty() ? "" : "s", NumArguments));
}

FStatus CallFailed(const UFunction* Function, const FStatus& Cause)
{
	return Cause.WithContext("Cannot call " + DescribeFunction(Function));
}

FStatus ArgumentFailed(const UFunction* Function, const FProperty* Parameter, const FStatus& Cause)
{
	return CallFailed(Function, Cause.WithContext("for " + Parameter->GetName()));
}

FStatus CheckSignature(const UFunction* Function, const FCppSignature& Signature)
{
	return FitsSignature(Function, Signature) ? FStatus::Ok()
											  : FStatus::Errorf("%s does not have the signature %s.",
													*DescribeFunction(Function), *DescribeSignature(Signature));
}
}
