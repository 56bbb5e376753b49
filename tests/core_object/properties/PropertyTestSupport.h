#pragma once

#include "FatalError.h"
#include "ObjectFixture.h"
#include "PropertyFixtures.h"
#include "TestFramework.h"
#include "UObject/Package.h"
#include "UObject/UnrealType.h"

/** A running object system, two named objects, and a value with a member of every kind. */
struct FPropertyFixture : FObjectFixture
{
	template <class T = FProperty>
	static const T* Member(FName Name)
	{
		return FindFieldChecked<T>(FEverything::StaticStruct(), Name);
	}

	void* Address(FName Name) { return Member(Name)->ContainerPtrToValuePtr<void>(&Value); }

	std::string Export(FName Name, int32 PortFlags = PPF_None)
	{
		FString Text;
		Member(Name)->ExportTextItem_InContainer(Text, &Value, nullptr, nullptr, PortFlags);
		return std::string(Text);
	}

	/** The error, or nothing if the text was read. */
	std::string Import(FName Name, const std::string& Text, int32 PortFlags = PPF_None)
	{
		FStringOutputDevice Errors;
		const TCHAR* End = Member(Name)->ImportText_InContainer(Text.c_str(), &Value, Package, PortFlags, &Errors);
		CHECK((End != nullptr) == Errors.IsEmpty());
		return *Errors;
	}

	UPackage* Package = CreatePackage("/Game/Beach");
	UPebble* Pebble = NewObject<UPebble>(Package, "Pebble");
	UCharm* Charm = NewObject<UCharm>(Package, "Charm");
	FEverything Value;
};

/** A member of FEverything, its C++ type, and a value other than its default as it is exported. */
struct FPropertySample
{
	const char* Name;
	const char* CppType;
	const char* Text;
};

#define PEBBLE_TEXT "/Script/PropertyFixtures.Pebble'/Game/Beach.Pebble'"

inline constexpr FPropertySample PropertySamples[] = {
	{"bPlain", "bool", "True"},
	{"bSecond", "uint8", "True"},
	{"Int8", "int8", "-128"},
	{"Int16", "int16", "-32768"},
	{"Int32", "int32", "2147483647"},
	{"Int64", "int64", "-9223372036854775808"},
	{"Byte", "uint8", "255"},
	{"UInt16", "uint16", "65535"},
	{"UInt32", "uint32", "4294967295"},
	{"UInt64", "uint64", "18446744073709551615"},
	{"Float", "float", "4.250000"},
	{"Double", "double", "1e-20"},
	{"Metal", "EMetal", "Silver"},
	{"Perks", "EPerk", "Fast|Light"},
	{"Hand", "TEnumAsByte<EHand>", "RightHand"},
	{"String", "FString", " \"a\", (b) \\ \n"},
	{"StdString", "std::string", "é;="},
	{"Name", "FName", "Big Door_3"},
	{"Text", "FText", R"(NSLOCTEXT("Shop", "Hi", "Hello"))"},
	{"Badge", "FBadge", R"((Id=1,Note="a\"b"))"},
	{"Percent", "FPercent", "50%"},
	{"Tree", "FBranch", "(Children=((Children=(),Charm=None,Marks[0]=1,Marks[1]=2)),Charm=None,Marks[0]=0,Marks[1]=9)"},
	{"Path", "FSoftObjectPath", "/Game/Far.Away:Part"},
	{"Guid", "FGuid", "0123456789ABCDEF0123456789ABCDEF"},
	{"When", "FDateTime", "2030.12.31-23.59.00"},
	{"Span", "FTimespan", "+01:30:00.000"},
	{"Words", "std::string", "first"},
	{"Raw", "UPebble*", PEBBLE_TEXT},
	{"Strong", "TObjectPtr<UPebble>", PEBBLE_TEXT},
	{"Class", "TSubclassOf<UPebble>", "/Script/CoreUObject.Class'/Script/PropertyFixtures.Charm'"},
	{"Weak", "TWeakObjectPtr<UPebble>", PEBBLE_TEXT},
	{"Soft", "TSoftObjectPtr<UPebble>", "/Game/Far.Away"},
	{"SoftClass", "TSoftClassPtr<UPebble>", "/Script/PropertyFixtures.Charm"},
	{"Shiny", "TScriptInterface<IShiny>", PEBBLE_TEXT},
	{"OnPing", "FOnPing", "/Game/Beach.Pebble.Ping"},
	{"OnPings", "FOnPings", R"(("/Game/Beach.Pebble.Ping","/Game/Beach.Charm.Ping"))"},
	{"Array", "TArray<std::string>", R"(("","b"))"},
	{"Vector", "std::vector<std::string>", R"(("old","sharp"))"},
	{"Triple", "std::array<int32,3>", "(1,2,3)"},
	{"Set", "TSet<FString>", R"(("b","a"))"},
	{"Badges", "TSet<FBadge>", R"(((Id=1,Note="x")))"},
	{"StdSet", "std::set<int32>", "(1,2)"},
	{"HashedSet", "std::unordered_set<std::string>", R"(("a"))"},
	{"Map", "TMap<int8,std::string>", R"(((2,"b"),(-1,"a")))"},
	{"StdMap", "std::map<int8,std::string>", R"(((-1,"a"),(2,"b")))"},
	{"HashedMap", "std::unordered_map<int8,std::string>", R"(((1,"a")))"},
	{"Optional", "TOptional<std::string>", R"((""))"},
	{"StdOptional", "std::optional<FBadge>", R"(((Id=2,Note="")))"},
	{"Rolls", "TMap<FName,TArray<int32>>", R"((("Fire",(1,2))))"},
	{"Deep", "std::vector<TMap<FName,TOptional<std::vector<TObjectPtr<UPebble>>>>>",
		"(((\"A\",((None,\"" PEBBLE_TEXT "\"))),(\"B\",())))"},
};
