#include "Typed/Callable.h"
#include "UObject/CollectionBlock.h"
#include "UObject/StructOnScope.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
namespace
{
constexpr FStringView CommandSpaces = " \t\r\n";

struct FCommand
{
	explicit FCommand(FStringView Text)
	{
		Text.TrimStartAndEndInline();
		Name = Text.Left(WordLength(Text, " \t\r\n("));
		Arguments = Text.RightChop(Name.Len());
	}

	FStringView Name;
	FStringView Arguments; // Starts with '(' for the form Name(A, B).
};

TResult<TArray<FStringView>> SplitAtCommas(FStringView Text)
{
	FStringView Inside = Text.RightChop(1);
	if (WordLength(Inside, ")") != Inside.Len() - 1)
	{
		return FStatus::Error("expected the command to end at the ')' that closes its arguments.");
	}
	TArray<FStringView> Words;
	for (bool bMore = !Inside.LeftChop(1).TrimStart().IsEmpty(); bMore; bMore = !Inside.IsEmpty())
	{
		const int32 Length = WordLength(Inside, ",)");
		Words.Add(Inside.Left(Length).TrimStartAndEnd());
		Inside.RemovePrefix(Length + 1);
	}
	return Words;
}

/** As in Unreal's console, a last parameter that is a string takes the rest of the line, unless that has quotes. */
TArray<FStringView> SplitAtSpaces(FStringView Text, const FParameterList& Inputs)
{
	TArray<FStringView> Words;
	for (Text.TrimStartInline(); !Text.IsEmpty(); Text.TrimStartInline())
	{
		const bool bTakesRest =
			Words.Num() == Inputs.Num() - 1 && Inputs.Last()->IsA<FStrProperty>() && !Text.StartsWith('"');
		Words.Add(bTakesRest ? Text : Text.Left(WordLength(Text, CommandSpaces)));
		Text.RemovePrefix(Words.Last().Len());
	}
	return Words;
}

FParameterList InputsOf(const UFunction* Function)
{
	FParameterList Inputs = ParametersOf(Function);
	Inputs.RemoveAll([](const FProperty* Parameter)
		{ return IsOutParameter(Parameter) && !Parameter->HasAnyPropertyFlags(CPF_ReferenceParm); });
	return Inputs;
}

FStatus ImportArguments(UObject* Object, const UFunction* Function, void* Frame, FStringView Text, UObject* Executor)
{
	Function->ApplyDefaultArguments(Frame);
	FParameterList Inputs = InputsOf(Function);
	const auto* First = Executor && !Inputs.IsEmpty() ? CastField<FObjectPropertyBase>(Inputs[0]) : nullptr;
	if (First && First->AllowsObject(Executor))
	{
		First->SetObjectPropertyValue_InContainer(Frame, Executor);
		Inputs.RemoveAt(0);
	}

	const TResult<TArray<FStringView>> Words = Text.StartsWith('(') ? SplitAtCommas(Text) : SplitAtSpaces(Text, Inputs);
	if (!Words)
	{
		return CallFailed(Function, Words.GetStatus());
	}
	FStatus Status = CheckArgumentCount(Function, Inputs, Words->Num());
	for (int32 Index = 0; Status && Index < Words->Num(); ++Index)
	{
		const FProperty* Input = Inputs[Index];
		const FStatus Read = ImportWord(Input, Input->ContainerPtrToValuePtr<void>(Frame), (*Words)[Index], Object);
		Status = Read ? FStatus::Ok() : ArgumentFailed(Function, Input, Read);
	}
	return Status;
}

TResult<TMap<FName, FString>> RunCommand(UObject* Object, UFunction* Function, FStringView Arguments, UObject* Executor)
{
	const FCollectionBlock Block;
	FStructOnScope Storage(Function);
	void* Frame = Storage.GetStructMemory();
	if (FStatus Status = ImportArguments(Object, Function, Frame, Arguments, Executor); !Status)
	{
		return Status;
	}

	Object->ProcessEvent(Function, Frame);

	TMap<FName, FString> Outputs;
	for (const FProperty* Parameter : TFieldRange<FProperty>(Function, EFieldIterationFlags::IncludeDeprecated))
	{
		if (IsOutParameter(Parameter) || Parameter == Function->GetReturnProperty())
		{
			Parameter->ExportTextItem_InContainer(Outputs.Add(Parameter->GetFName()), Frame, nullptr, Object);
		}
	}
	return Outputs;
}
}
}

TResult<TMap<FName, FString>> CallFunctionFromText(FCallTarget Target, FStringView Command)
{
	using namespace ZConstruct::Detail;
	const FCommand Parts(Command);
	const TResult<UFunction*> Function = FindCallable(Target, Parts.Name);
	if (!Function)
	{
		return Function.GetStatus();
	}
	return RunCommand(Target.Object, *Function, Parts.Arguments, nullptr);
}

bool UObject::CallFunctionByNameWithArguments(
	const TCHAR* Command, FOutputDevice& Output, UObject* Executor, bool bForceCallWithNonExec)
{
	using namespace ZConstruct::Detail;
	const FCommand Parts(Command);
	UFunction* Function = FindFunction(FName(Parts.Name, FNAME_Find));
	if (!Function || !(bForceCallWithNonExec || Function->HasAnyFunctionFlags(FUNC_Exec)))
	{
		return false;
	}
	if (const auto Result = RunCommand(this, Function, Parts.Arguments, Executor); !Result)
	{
		Output.Log(ELogVerbosity::Warning, Result.GetError());
	}
	return true;
}
