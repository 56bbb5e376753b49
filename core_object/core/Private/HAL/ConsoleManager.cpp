#include "Containers/Map.h"
#include "HAL/ConsoleVariable.h"
#include "HAL/IConsoleManager.h"
#include "Misc/Parse.h"
#include "Templates/SharedPointer.h"

using ZConstruct::Detail::FConsoleVariableBase;

namespace
{
struct FConsoleEntry
{
	FString Name;
	TSharedPtr<IConsoleObject> Object; // Shared, so that a command may unregister itself.
};

struct FWaitingConsoleValue
{
	FString Value;
	EConsoleVariableFlags SetBy;
	FString Origin;
};

struct FConsoleRegistry
{
	static FConsoleRegistry& Get()
	{
		static auto* const Registry = new FConsoleRegistry; // Static destructors unregister.
		return *Registry;
	}

	TSharedPtr<IConsoleObject> Find(FStringView Name)
	{
		const FScopeLock Lock(&Guard);
		const int32 Index =
			Entries.FindLastByPredicate([Name](const FConsoleEntry& Entry) { return Entry.Name == Name; });
		return Index == INDEX_NONE ? nullptr : Entries[Index].Object;
	}

	void Add(const TCHAR* Name, const TCHAR* Help, uint32 Flags, const TSharedRef<IConsoleObject>& Object)
	{
		checkf(
			*Name && !Name[FCString::Strcspn(Name, " \t\r\n")], "The console name '%s' is empty or has a space", Name);
		UE_CLOG(Find(Name), LogCore, Warning, "The console name '%s' is registered twice", Name);
		Object->SetHelp(Help);
		Object->SetFlags(EConsoleVariableFlags(Flags));
		const FScopeLock Lock(&Guard);
		Entries.Add({Name, Object});
	}

	FCriticalSection Guard;
	TArray<FConsoleEntry> Entries;
	TMap<FString, FWaitingConsoleValue> Waiting;
	FSimpleMulticastDelegate Sinks;
};

template <class T>
IConsoleVariable* AddConsoleVariable(const TCHAR* Name, const T& Default, T* Location, const TCHAR* Help, uint32 Flags)
{
	FConsoleRegistry& Registry = FConsoleRegistry::Get();
	const auto Variable = MakeShared<ZConstruct::Detail::TConsoleVariable<T>>(Default, Location);
	Variable->Name = Name;
	Registry.Add(Name, Help, Flags, Variable);
	const FScopeLock Lock(&Registry.Guard);
	if (FWaitingConsoleValue Kept{}; Registry.Waiting.RemoveAndCopyValue(Name, Kept))
	{
		IConsoleManager::Get().SetVariableWhenRegistered(Name, Kept.Value, Kept.SetBy, Kept.Origin);
	}
	return &Variable.Get();
}

void VisitConsoleObjects(const FConsoleObjectVisitor& Visitor, TFunctionRef<bool(FStringView)> Matches)
{
	FScopeLock Lock(&FConsoleRegistry::Get().Guard);
	TArray<FConsoleEntry> Found = FConsoleRegistry::Get().Entries.FilterByPredicate(
		[&](const FConsoleEntry& Entry) { return Matches(Entry.Name); });
	Lock.Unlock();
	Found.StableSort([](const FConsoleEntry& A, const FConsoleEntry& B) { return A.Name < B.Name; });
	for (const FConsoleEntry& Entry : Found)
	{
		Visitor.ExecuteIfBound(*Entry.Name, Entry.Object.Get());
	}
}

void ShowOrSetVariable(FConsoleVariableBase& Variable, const FString& Value, FOutputDevice& Output)
{
	const FStatus Status = Value.IsEmpty()  ? FStatus::Ok()
		: Variable.TestFlags(ECVF_ReadOnly) ? FStatus::Errorf("%s is read-only", *Variable.Name)
											: Variable.TrySet(Value.TrimQuotes(), ECVF_SetByConsole);
	Status ? Output.Logf("%s = \"%s\"", *Variable.Name, *Variable.GetString())
		   : Output.Log(ELogVerbosity::Warning, Status.GetError());
}
}

IConsoleManager& IConsoleManager::Get()
{
	static IConsoleManager Manager;
	return Manager;
}

#define ZC_DEFINE_CONSOLE_VARIABLE(Type, DefaultType) \
	IConsoleVariable* IConsoleManager::RegisterConsoleVariable( \
		const TCHAR* Name, DefaultType Default, const TCHAR* Help, uint32 Flags) \
	{ \
		return AddConsoleVariable<Type>(Name, Default, nullptr, Help, Flags); \
	} \
	IConsoleVariable* IConsoleManager::RegisterConsoleVariableRef( \
		const TCHAR* Name, Type& Value, const TCHAR* Help, uint32 Flags) \
	{ \
		return AddConsoleVariable<Type>(Name, Value, &Value, Help, Flags); \
	}

ZC_DEFINE_CONSOLE_VARIABLE(bool, bool)
ZC_DEFINE_CONSOLE_VARIABLE(int32, int32)
ZC_DEFINE_CONSOLE_VARIABLE(float, float)
ZC_DEFINE_CONSOLE_VARIABLE(FString, const FString&)

IConsoleCommand* IConsoleManager::AddCommand(
	const TCHAR* Name, const TCHAR* Help, uint32 Flags, TFunction<bool(const FCall&)> Run)
{
	struct FCommand : IConsoleCommand
	{
		bool Execute(const TArray<FString>& Arguments, UWorld* World, FOutputDevice& Output) override
		{
			return Function({Arguments, World, Output});
		}

		TFunction<bool(const FCall&)> Function;
	};
	const TSharedRef<FCommand> Command = MakeShared<FCommand>();
	Command->Function = MoveTemp(Run);
	FConsoleRegistry::Get().Add(Name, Help, Flags, Command);
	return &Command.Get();
}

void IConsoleManager::UnregisterConsoleObject(IConsoleObject* Object, bool bKeepState)
{
	FConsoleRegistry& Registry = FConsoleRegistry::Get();
	const FScopeLock Lock(&Registry.Guard);
	const int32 Index = Registry.Entries.IndexOfByPredicate(
		[Object](const FConsoleEntry& Entry) { return Entry.Object.Get() == Object; });
	if (Index == INDEX_NONE)
	{
		return;
	}
	const FConsoleEntry Entry = Registry.Entries[Index];
	Registry.Entries.RemoveAt(Index);
	if (const auto SetBy = EConsoleVariableFlags(Object->GetFlags() & ECVF_SetByMask);
		bKeepState && SetBy && Object->AsVariable())
	{
		Registry.Waiting.Add(Entry.Name, {Object->AsVariable()->GetString(), SetBy, "its earlier value"});
	}
}

IConsoleObject* IConsoleManager::FindConsoleObject(const TCHAR* Name, bool /*bTrackFrequentCalls*/) const
{
	return FConsoleRegistry::Get().Find(Name).Get();
}

IConsoleVariable* IConsoleManager::FindConsoleVariable(const TCHAR* Name, bool /*bTrackFrequentCalls*/) const
{
	IConsoleObject* Object = FindConsoleObject(Name);
	return Object ? Object->AsVariable() : nullptr;
}

TConsoleVariableData<bool>* IConsoleManager::FindTConsoleVariableDataBool(const TCHAR* Name) const
{
	IConsoleObject* Object = FindConsoleObject(Name);
	return Object ? Object->AsVariableBool() : nullptr;
}

TConsoleVariableData<int32>* IConsoleManager::FindTConsoleVariableDataInt(const TCHAR* Name) const
{
	IConsoleObject* Object = FindConsoleObject(Name);
	return Object ? Object->AsVariableInt() : nullptr;
}

TConsoleVariableData<float>* IConsoleManager::FindTConsoleVariableDataFloat(const TCHAR* Name) const
{
	IConsoleObject* Object = FindConsoleObject(Name);
	return Object ? Object->AsVariableFloat() : nullptr;
}

FString IConsoleManager::FindConsoleObjectName(const IConsoleObject* Object) const
{
	const FScopeLock Lock(&FConsoleRegistry::Get().Guard);
	const FConsoleEntry* Found = FConsoleRegistry::Get().Entries.FindByPredicate(
		[Object](const FConsoleEntry& Entry) { return Entry.Object.Get() == Object; });
	return Found ? Found->Name : FString();
}

void IConsoleManager::ForEachConsoleObjectThatStartsWith(
	const FConsoleObjectVisitor& Visitor, const TCHAR* Prefix) const
{
	VisitConsoleObjects(Visitor, [Prefix](FStringView Name) { return Name.Left(FCString::Strlen(Prefix)) == Prefix; });
}

void IConsoleManager::ForEachConsoleObjectThatContains(const FConsoleObjectVisitor& Visitor, const TCHAR* Part) const
{
	VisitConsoleObjects(Visitor, [Part](FStringView Name) { return !*Part || FString(Name).Contains(Part); });
}

bool IConsoleManager::ProcessUserConsoleInput(const TCHAR* Input, FOutputDevice& Output, UWorld* World)
{
	const FString Line = FString(Input).TrimStart();
	const FString Name = Line.Left(FCString::Strcspn(*Line, " \t\r\n?="));
	const TSharedPtr<IConsoleObject> Object = FConsoleRegistry::Get().Find(Name);
	if (!Object)
	{
		return false;
	}
	FString Rest = Line.Mid(Name.Len()).TrimStartAndEnd();
	if (Rest == "?")
	{
		Output.Logf("%s: %s", *Name, Object->GetHelp());
		return true;
	}
	if (IConsoleVariable* Variable = Object->AsVariable())
	{
		Rest.RemoveFromStart("=");
		ShowOrSetVariable(static_cast<FConsoleVariableBase&>(*Variable), Rest.TrimStart(), Output);
		return true;
	}
	TArray<FString> Arguments;
	const TCHAR* Stream = *Rest;
	for (FString Argument; FParse::Token(Stream, Argument, false);)
	{
		Arguments.Add(Argument);
	}
	return Object->AsCommand()->Execute(Arguments, World, Output);
}

void IConsoleManager::SetVariableWhenRegistered(
	const FString& Name, const FString& Value, EConsoleVariableFlags SetBy, const FString& Origin)
{
	const FScopeLock Lock(&FConsoleRegistry::Get().Guard);
	if (IConsoleVariable* Variable = FindConsoleVariable(*Name))
	{
		const FStatus Status = static_cast<FConsoleVariableBase*>(Variable)->TrySet(Value, SetBy).WithContext(Origin);
		UE_CLOG(!Status, LogCore, Warning, "%s", *Status.GetError());
	}
	else if (const FWaitingConsoleValue* Old = FConsoleRegistry::Get().Waiting.Find(Name); !Old || Old->SetBy <= SetBy)
	{
		FConsoleRegistry::Get().Waiting.Add(Name, {Value, SetBy, Origin});
	}
}

FConsoleVariableSinkHandle IConsoleManager::RegisterConsoleVariableSink_Handle(const FConsoleCommandDelegate& Sink)
{
	return FConsoleRegistry::Get().Sinks.Add(Sink);
}

void IConsoleManager::UnregisterConsoleVariableSink_Handle(FConsoleVariableSinkHandle Handle)
{
	FConsoleRegistry::Get().Sinks.Remove(Handle);
}

void IConsoleManager::CallAllConsoleVariableSinks()
{
	if (ZConstruct::Detail::TakeConsoleChange())
	{
		FConsoleRegistry::Get().Sinks.Broadcast();
	}
}
