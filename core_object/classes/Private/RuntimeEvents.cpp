#include "UObject/RuntimeEvents.h"

#include "Misc/Suggestion.h"
#include "ObjectAccess.h"
#include "TypeBuilder.h"
#include "UObject/Stack.h"
#include "UObject/UObjectHash.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
namespace
{
/** The function that a run-time class has for a bound event. To reflection it is a plain UFunction. */
class UBoundEvent final : public UFunction
{
public:
	static UBoundEvent* Find(const UClass& Class, FName EventName)
	{
		UFunction* Function = Class.FindFunctionByName(EventName, EIncludeSuperFlag::ExcludeSuper);
		return Function && Function->GetNativeFunc() == &Run ? static_cast<UBoundEvent*>(Function) : nullptr;
	}

	static UBoundEvent* Add(UClass& Class, const UFunction& Overridden)
	{
		auto* Event = FTypeBuilder::NewType<UBoundEvent>(&Class, Overridden.GetFName());
		Event->ClearFlags(RF_MarkAsNative);
		FTypeBuilder::Construct(Event, FTypeBuilder::GetTable(Overridden));
		Event->FunctionFlags &= ~FUNC_Native;
		Event->SetNativeFunc(&Run);
		Event->Next = Class.Children;
		Class.Children = Event;
		WriteBarrier(Event);

		// Each class has a table of all its functions, the inherited ones too.
		TArray<UClass*> Affected;
		GetDerivedClasses(&Class, Affected);
		Class.StaticLink(true);
		for (UClass* Derived : Affected)
		{
			Derived->StaticLink(true);
		}
		return Event;
	}

	TSharedPtr<FEventBody> Body;

private:
	static void Run(UObject* Self, FFrame& Stack, void* /*Result*/)
	{
		// The copy keeps a body alive that replaces its own binding.
		const TSharedPtr<FEventBody> Running = static_cast<UBoundEvent*>(Stack.Node)->Body;
		if (!Running)
		{
			CallParentEvent(Self, Stack.Node, Stack.Locals);
			return;
		}
		TArray<void*, TInlineAllocator<12>> Values;
		for (const FProperty* Parameter = Stack.Node->PropertyLink; Parameter; Parameter = Parameter->PropertyLinkNext)
		{
			Values.Add(Parameter->ContainerPtrToValuePtr<void>(Stack.Locals));
		}
		(*Running)(Self, Stack.Node, Values.GetData());
	}
};

TResult<UFunction*> FindBindableEvent(const UClass& Class, FStringView Name)
{
	UFunction* Function = Class.FindFunctionByName(FName(Name, FNAME_Find));
	if (Function && !Function->HasAnyFunctionFlags(FUNC_BlueprintEvent))
	{
		return FStatus::Error("it is neither a BlueprintImplementableEvent nor a BlueprintNativeEvent.");
	}
	if (Function)
	{
		return Function;
	}
	TArray<FString> Names;
	for (const UFunction* Candidate : TFieldRange<UFunction>(&Class, EFieldIterationFlags::IncludeAll))
	{
		Names.Add(Candidate->GetName());
	}
	return FStatus::Error("the class has no such event." + DidYouMean(Name, Names));
}

FStatus TryBindEvent(
	UClass* Class, FStringView Name, const UClass* SelfClass, const FCppSignature& Signature, FEventBody& Body)
{
	if (!Class || Class->HasAnyClassFlags(CLASS_Native))
	{
		return FStatus::Error("only a class made at run time takes bindings. In C++, override the _Implementation.");
	}
	if (!Class->IsChildOf(SelfClass))
	{
		return FStatus::Errorf("the class does not derive from %s.", *SelfClass->GetName());
	}
	const TResult<UFunction*> Declared = FindBindableEvent(*Class, Name);
	if (FStatus Status = Declared ? CheckSignature(*Declared, Signature) : Declared.GetStatus(); !Status)
	{
		return Status;
	}
	UBoundEvent* Event = UBoundEvent::Find(*Class, Declared->GetFName());
	(Event ? Event : UBoundEvent::Add(*Class, **Declared))->Body = MakeShared<FEventBody>(MoveTemp(Body));
	return FStatus::Ok();
}
}

FStatus BindEventBody(
	UClass* Class, FStringView Name, const UClass* SelfClass, const FCppSignature& Signature, FEventBody Body)
{
	RequireObjectSystem("Binding an event", "BindEvent");
	return TryBindEvent(Class, Name, SelfClass, Signature, Body)
		.WithContext("Cannot bind " + GetNameSafe(Class) + "." + Name);
}

void CallParentEvent(UObject* Self, const UFunction* Event, void* Frame)
{
	// An override of ProcessEvent has seen this call already.
	Self->UObject::ProcessEvent(Event->GetSuperFunction(), Frame);
}
}

bool UnbindEvent(UClass* Class, FName Name)
{
	using namespace ZConstruct::Detail;
	RequireObjectSystem("Unbinding an event", "UnbindEvent");
	UBoundEvent* Event = Class ? UBoundEvent::Find(*Class, Name) : nullptr;
	if (!Event || !Event->Body)
	{
		return false;
	}
	Event->Body.Reset();
	return true;
}
