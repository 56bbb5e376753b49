#include "FatalError.h"
#include "PropertyTestSupport.h"
#include "UObject/WeakFieldPtr.h"

TEST_CASE_METHOD(FPropertyFixture, "Every kind is named, copied, moved, compared and cleared", "[properties]")
{
	for (const FPropertySample& Sample : PropertySamples)
	{
		INFO(Sample.Name);
		const FProperty* Property = Member(Sample.Name);
		CHECK(std::string(Property->GetCPPType()) == Sample.CppType);
		REQUIRE(Import(Sample.Name, Sample.Text).empty());
		void* Original = Address(Sample.Name);
		CHECK_FALSE(Property->Identical(Original, nullptr));

		const FScopedPropertyValue Copy(Property);
		Property->CopyCompleteValue(Copy.Get(), Original);
		CHECK(Property->Identical(Original, Copy.Get()));

		Property->ClearValue(Original);
		CHECK_FALSE(Property->Identical(Original, Copy.Get()));
		Property->MoveSingleValue(Original, Copy.Get());
		CHECK(Export(Sample.Name) == Sample.Text);
		CHECK(Property->Identical(Copy.Get(), nullptr));
	}
}

TEST_CASE_METHOD(FPropertyFixture, "A property has the size and the hash of its C++ type", "[properties]")
{
	for (const FPropertySample& Sample : PropertySamples)
	{
		REQUIRE(Import(Sample.Name, Sample.Text).empty());
	}
	Value.Sign = ESign::Minus;
	Value.Optional = "set";
	const auto Check = []<class T>(const char* Name, const T& Typed)
	{
		INFO(Name);
		CHECK(Member(Name)->GetSize() == sizeof(T));
		CHECK(Member(Name)->GetMinAlignment() == alignof(T));
		if (Member(Name)->HasAnyPropertyFlags(CPF_HasGetValueTypeHash))
		{
			if constexpr (requires { GetTypeHash(Typed); } && !std::is_same_v<T, TOptional<FCacheLine>>)
			{
				CHECK(Member(Name)->GetValueTypeHash(&Typed) == GetTypeHash(Typed));
				return true;
			}
		}
		return false;
	};
#define HASHED(Name) CHECK(Check(#Name, Value.Name));
#define UNHASHED(Name) CHECK_FALSE(Check(#Name, Value.Name));
	// clang-format off
	HASHED(bPlain) HASHED(Int8) HASHED(Int16) HASHED(Int32) HASHED(Int64) HASHED(Byte) HASHED(UInt16) HASHED(UInt32)
	HASHED(UInt64) HASHED(Float) HASHED(Double) HASHED(Metal) HASHED(Sign) HASHED(Hand) HASHED(String) HASHED(StdString)
	HASHED(Name) HASHED(Badge) HASHED(Path) HASHED(Raw) HASHED(Strong) HASHED(Class) HASHED(Weak) HASHED(Soft)
	HASHED(SoftClass) HASHED(Shiny) HASHED(OnPing) HASHED(Array) HASHED(Optional)
	UNHASHED(Text) UNHASHED(OnPings) UNHASHED(Vector) UNHASHED(Map) UNHASHED(StdMap) UNHASHED(MaybeLine)
		// clang-format on
		CHECK_CONTAINS(FatalErrorOf([&] { Member("Text")->GetValueTypeHash(&Value.Text); }), "Everything:Text");
}

TEST_CASE_METHOD(FPropertyFixture, "Writing a one-bit field leaves its neighbours alone", "[properties][hazard-24]")
{
	const auto* Second = Member<FBoolProperty>("bSecond");
	const auto Bits = [this] { return Value.bFirst * 100 + Value.bSecond * 10 + Value.bThird; };
	const bool bNeighbours = GENERATE(false, true);
	Value.bFirst = Value.bThird = bNeighbours;
	const int32 Others = Bits();

	Second->SetPropertyValue_InContainer(&Value, true);
	CHECK(Bits() == Others + 10);
	Second->ClearValue_InContainer(&Value);
	CHECK(Bits() == Others);
	CHECK(Import("bSecond", "yes").empty());
	CHECK(Bits() == Others + 10);

	const FEverything Zeros;
	Second->CopyCompleteValue_InContainer(&Value, &Zeros);
	CHECK(Bits() == Others);
	CHECK(Second->Identical_InContainer(&Value, &Zeros));
}

TEST_CASE_METHOD(FPropertyFixture, "Identical sees a change of case or of sign, and NaN is itself", "[properties]")
{
	const FString Lower = "a";
	const FString Upper = "A";
	CHECK_FALSE(Member("String")->Identical(&Lower, &Upper));
	CHECK(Member("String")->Identical(&Lower, &Upper, PPF_KeyComparison));

	const float Floats[] = {0.0f, -0.0f, NAN};
	CHECK_FALSE(Member("Float")->Identical(&Floats[0], &Floats[1]));
	CHECK(Member("Float")->Identical(&Floats[2], &Floats[2]));

	const TSet<FString> Forward = {"a", "b"};
	const TSet<FString> Backward = {"b", "a"};
	const TSet<FString> Shouted = {"a", "B"};
	CHECK(Member("Set")->Identical(&Forward, &Backward));
	CHECK_FALSE(Member("Set")->Identical(&Forward, &Shouted));
}

TEST_CASE_METHOD(FPropertyFixture, "A deep comparison looks into instanced objects, even in a cycle", "[properties]")
{
	const FProperty* Twin = FindFProperty(UPebble::StaticClass(), "Twin");
	UPebble* Other = NewObject<UPebble>();
	Pebble->Twin = Pebble;
	Other->Twin = Other;
	CHECK_FALSE(Twin->Identical_InContainer(Pebble, Other));
	CHECK(Twin->Identical_InContainer(Pebble, Other, 0, PPF_DeepComparison));
	Other->Total = 1;
	CHECK_FALSE(Twin->Identical_InContainer(Pebble, Other, 0, PPF_DeepComparison));
}

TEST_CASE_METHOD(FPropertyFixture, "A numeric property knows which numbers it can hold", "[properties]")
{
	CHECK(Member<FNumericProperty>("Int8")->CanHoldValue(-128));
	CHECK_FALSE(Member<FNumericProperty>("Int8")->CanHoldValue(128));
	CHECK_FALSE(Member<FNumericProperty>("UInt64")->CanHoldValue(-1));
	CHECK_FALSE(Member<FNumericProperty>("Int64")->CanHoldValue(1ull << 63));
	CHECK_FALSE(Member<FNumericProperty>("Int32")->CanHoldValue(0.5));
	CHECK_FALSE(Member<FNumericProperty>("Float")->CanHoldValue(16777217));
	Member<FNumericProperty>("Int16")->SetIntPropertyValue(&Value.Int16, -2);
	CHECK(Value.Int16 == -2);
}

TEST_CASE_METHOD(FPropertyFixture, "An object property takes only objects of its class", "[properties]")
{
	Member<FObjectProperty>("Strong")->SetObjectPropertyValue(&Value.Strong, Charm);
	CHECK(Value.Strong == Charm);
	CHECK_CONTAINS(
		FatalErrorOf([&] { Member<FObjectProperty>("Strong")->SetObjectPropertyValue(&Value.Strong, Package); }),
		"TObjectPtr<UPebble>");

	const auto* Unknown = Member<FObjectProperty>("Texture");
	CHECK(Unknown->GetCPPType() == "TObjectPtr<UMissingTexture>");
	CHECK(Unknown->AllowsObject(nullptr));
	CHECK_FALSE(Unknown->AllowsObject(Pebble));
	CHECK(FPropertyClassRef::ByName("UCharm").Get() == UCharm::StaticClass());
}

TEST_CASE_METHOD(FPropertyFixture, "Getters and setters serve the _InContainer functions", "[properties]")
{
	UHarbour* Harbour = NewObject<UHarbour>();
	const auto* Toll = FindFProperty<FIntProperty>(Harbour->GetClass(), "Toll");
	Toll->SetValue_InContainer(Harbour, 2);
	CHECK(Toll->GetPropertyValue_InContainer(Harbour) == 4);
	CHECK(Toll->ImportText_InContainer("3", Harbour));
	FString Text;
	Toll->ExportTextItem_InContainer(Text, Harbour);
	CHECK(Text == "1006");
}

TEST_CASE_METHOD(
	FPropertyFixture, "Linking marks instanced references through containers and recursive structs", "[properties]")
{
	const auto* Cargo = FindFProperty<FMapProperty>(UHarbour::StaticClass(), "Cargo");
	CHECK(Cargo->HasAnyPropertyFlags(CPF_ContainsInstancedReference));
	CHECK(CastFieldChecked<FArrayProperty>(Cargo->ValueProp)->Inner->HasAnyPropertyFlags(CPF_InstancedReference));
	CHECK_FALSE(Cargo->KeyProp->ContainsInstancedObjectProperty());
	CHECK(FindFProperty(FBranch::StaticStruct(), "Children")->HasAnyPropertyFlags(CPF_ContainsInstancedReference));
	CHECK(Member("Tree")->HasAnyPropertyFlags(CPF_ContainsInstancedReference));
	CHECK_FALSE(Member("Deep")->ContainsInstancedObjectProperty());
	CHECK(Member("Deep")->ContainsObjectReference());
	CHECK_FALSE(Member("Weak")->ContainsObjectReference());
}

template <class T, class... TFlags>
static std::string FieldNames(const UStruct* Type, TFlags... Flags)
{
	std::string Names;
	for (const T* Field : TFieldRange<T>(Type, Flags...))
	{
		Names += std::string(Field->GetName()) + " ";
	}
	return Names;
}

TEST_CASE_METHOD(FPropertyFixture, "Fields are listed and found by class, a type's own first", "[properties]")
{
	const UClass* Class = UCharm::StaticClass();
	CHECK(FieldNames<FProperty>(Class) == "bIsCursed Total Twin ");
	CHECK(FieldNames<FNumericProperty>(Class) == "Total ");
	CHECK(FieldNames<FProperty>(Class, EFieldIteratorFlags::ExcludeSuper) == "bIsCursed ");
	CHECK(FieldNames<UFunction>(Class, EFieldIterationFlags::IncludeAll) == "Glow Ping Greet ");
	CHECK(FindUField<UFunction>(Class, "Ping") == Charm->FindFunction("Ping"));
	CHECK(FindFProperty<FFloatProperty>(Class, "Total") == nullptr);
	CHECK(FindFProperty(Class, "Total", EFieldIterationFlags::None) == nullptr);

	const TWeakFieldPtr<FProperty> Cursed = FindFProperty(Class, "bIsCursed");
	CHECK(Cursed->GetFullName() == "BoolProperty /Script/PropertyFixtures.Charm:bIsCursed");
	CHECK(Cursed->GetDisplayNameText().ToString() == "Is Cursed");
	CHECK(Cursed->GetOwnerClass() == Class);
	CHECK_CONTAINS(FatalErrorOf([&] { CastFieldChecked<FIntProperty>(Cursed.Get()); }), "bIsCursed to IntProperty");
}

TEST_CASE_METHOD(FPropertyFixture, "A property made at run time works on the matching C++ type", "[properties]")
{
	FMapProperty Map(nullptr, "Made");
	Map.AddCppProperty(FProperty::Create(EPropertyKind::Int8, &Map, "Made"));
	Map.AddCppProperty(new FStdStringProperty(&Map, "Made"));
	Map.Link();
	CHECK(Map.SameType(Member("Map")));
	CHECK_FALSE(Map.SameType(Member("StdMap")));
	CHECK_FALSE(Map.SameType(Member("Rolls")));

	const FScopedPropertyValue Made(&Map);
	REQUIRE(Map.ImportText_Direct("((-3,x))", Made.Get()));
	CHECK(static_cast<TMap<int8, std::string>*>(Made.Get())->FindRef(-3) == "x");
}

TEST_CASE_METHOD(FPropertyFixture, "A broadcast survives a listener that frees the delegate", "[properties]")
{
	auto Delegate = MakeUnique<FMulticastScriptDelegate>();
	UPebble* Dying = NewObject<UPebble>();
	for (UPebble* Listener : {Pebble, Dying, static_cast<UPebble*>(Charm)})
	{
		FScriptDelegate Binding;
		Binding.BindUFunction(Listener, "Ping");
		Delegate->AddUnique(Binding);
		Delegate->AddUnique(Binding);
	}
	Pebble->AfterPing = [&]
	{
		Delegate.Reset();
		Dying->MarkAsGarbage();
	};
	int32 Amount = 4;
	Delegate->ProcessMulticastDelegate<UObject>(&Amount);
	CHECK(Pebble->Total == 4);
	CHECK(Dying->Total == 0);
	CHECK(Charm->Total == 4);
	CHECK_CONTAINS(FatalErrorOf([&] { FScriptDelegate().ProcessDelegate<UObject>(&Amount); }), "not bound");
}

TEST_CASE_METHOD(FPropertyFixture, "Listeners are added, listed and removed through a delegate's property")
{
	const auto* Property = Member<FMulticastDelegateProperty>("OnPings");
	const auto Bind = [](UObject* Object, FName Function)
	{
		FScriptDelegate Binding;
		Binding.BindUFunction(Object, Function);
		return Binding;
	};

	for (UPebble* Listener : TArray<UPebble*>{Pebble, Charm, Pebble})
	{
		Property->AddDelegate(Bind(Listener, "Ping"), nullptr, &Value.OnPings);
	}
	CHECK(Value.OnPings.GetAllObjects() == TArray<UObject*>{Pebble, Charm});

	Property->RemoveDelegate(Bind(Pebble, "Ping"), nullptr, &Value.OnPings);
	Value.OnPings.Broadcast(2);
	CHECK((Pebble->Total == 0 && Charm->Total == 2));

	Value.OnPings.RemoveAll(Charm);
	CHECK_FALSE(Value.OnPings.IsBound());
	CHECK_CONTAINS(FatalErrorOf([&] { Property->AddDelegate(Bind(Pebble, "Greet"), nullptr, &Value.OnPings); }),
		"its parameters are not those of FOnPings");
}

TEST_CASE_METHOD(FPropertyFixture, "One element of a static array, or one bit, is read through its property")
{
	Value.Words[1] = "second";
	Value.bSecond = true;
	std::string Word;
	bool bBits[2] = {true, false};

	Member("Words")->GetSingleValue_InContainer(&Value, &Word, 1);
	Member("bFirst")->GetValue_InContainer(&Value, &bBits[0]);
	Member("bSecond")->GetSingleValue_InContainer(&Value, &bBits[1], 0);

	CHECK(Word == "second");
	CHECK((!bBits[0] && bBits[1]));
}
