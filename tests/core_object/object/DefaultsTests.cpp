#include "Armory.h"
#include "Bestiary.h"
#include "FatalError.h"
#include "ObjectFixture.h"
#include "TestFramework.h"
#include "UObject/Package.h"

static ULongSword* SwordFrom(const UObject* Template)
{
	return NewObject<ULongSword>(GetTransientPackage(), NAME_None, RF_NoFlags, Template);
}

TEST_CASE_METHOD(
	FObjectFixture, "A class's default object runs its constructors, and has its parent's as archetype", "[defaults]")
{
	const ULongSword* Defaults = GetDefault<ULongSword>();
	CHECK(Defaults->GetPathName() == TEXT("/Script/ObjectFixtures.Default__LongSword"));
	CHECK(Defaults->Damage == 7);
	CHECK(Defaults->GetArchetype() == GetDefault<UWeapon>());
	CHECK(Defaults->Pommel->GetArchetype() == GetDefault<UWeapon>()->Pommel.Get());
	CHECK(Defaults->Pommel->IsTemplate());
	CHECK(NewObject<ULongSword>()->GetArchetype() == Defaults);
	CHECK_FALSE(NewObject<ULongSword>()->Pommel->IsTemplate());

	CHECK_FALSE(GetDefault<UBeast>());
	CHECK(GetDefault<ULion>()->GetArchetype() == GetDefault<UObject>());
}

TEST_CASE_METHOD(FObjectFixture, "Only config is copied from a native default object", "[defaults]")
{
	GetMutableDefault<ULongSword>()->Damage = 99;
	GetMutableDefault<ULongSword>()->Price = 25;
	GetMutableDefault<ULongSword>()->Pommel->Carats = 9;
	const ULongSword* Sword = NewObject<ULongSword>();
	CHECK(Sword->Damage == 7);
	CHECK(Sword->Price == 25);
	CHECK(Sword->Pommel->Carats == 9);
	CHECK(Sword->Pommel->Owner == Sword);
}

TEST_CASE_METHOD(
	FObjectFixture, "All but transient values come from a template, before PostInitProperties", "[defaults]")
{
	ULongSword* Template = NewObject<ULongSword>();
	Template->Damage = 30;
	Template->Heat = 5;
	Template->Pommel->Carats = 8;
	const ULongSword* Sword = SwordFrom(Template);
	CHECK(Sword->DamageAtPostInit == 30);
	CHECK(Sword->Heat == 0);
	CHECK(Sword->Pommel->Carats == 8);
	CHECK(Sword->Pommel->GetOuter() == Sword);

	GetMutableDefault<ULongSword>()->Heat = 2;
	CHECK(NewObject<ULongSword>(GetTransientPackage(), NAME_None, RF_NoFlags, Template, true)->Heat == 2);
	CHECK_CONTAINS(FatalErrorOf([] { SwordFrom(NewObject<UJewel>()); }), "its template Jewel");
}

TEST_CASE_METHOD(FObjectFixture, "Instances share no instanced subobject, wherever it is held", "[defaults][hazard-34]")
{
	ULongSword* Template = NewObject<ULongSword>();
	UJewel* Outsider = NewObject<UJewel>();
	UJewel* Spare = NewObject<URuby>(Template, TEXT("Spare"));
	Spare->Carats = 3;
	Spare->Owner = Template;
	Template->Spares = {Spare, nullptr, Spare};
	Template->ByName.Add(TEXT("Loose"), NewObject<UJewel>());
	Template->Socket.Jewel = NewObject<UJewel>(Spare, TEXT("Deep"));
	Template->Favorite = Template->Socket.Jewel;
	Template->Envied = Outsider;

	const ULongSword* A = SwordFrom(Template);
	const ULongSword* B = SwordFrom(Template);
	for (const ULongSword* Sword : {A, B})
	{
		CHECK(Sword->Pommel->GetOuter() == Sword);
		CHECK(Sword->Spares[0]->GetPathName(Sword) == TEXT("Spare"));
		CHECK(Sword->Spares[0]->IsA<URuby>());
		CHECK(Sword->Spares[0]->Carats == 3);
		CHECK(Sword->Spares[0]->OwnerAtPostInit == Sword);
		CHECK(Sword->Spares[1] == nullptr);
		CHECK(Sword->Spares[2] == Sword->Spares[0]);
		CHECK(Sword->ByName[TEXT("Loose")]->GetOuter() == Sword);
		CHECK(Sword->Socket.Jewel->GetPathName(Sword) == TEXT("Spare.Deep"));
		CHECK(Sword->Favorite == Sword->Socket.Jewel);
		CHECK(Sword->Envied == Outsider);
	}
	CHECK(Template->Spares[0] == Spare);
}

TEST_CASE_METHOD(
	FObjectFixture, "A long chain of instanced objects is copied without recursion", "[defaults][hazard-34]")
{
	UJewel* Head = NewObject<UJewel>();
	UJewel* Tail = Head;
	for (int32 Index = 0; Index < 30000; ++Index)
	{
		Tail = Tail->Next = NewObject<UJewel>(Head);
	}
	Tail->Next = Head;

	const UJewel* Copy = NewObject<UJewel>(GetTransientPackage(), NAME_None, RF_NoFlags, Head);
	int32 Length = 0;
	for (const UJewel* Link = Copy->Next; Link != Copy && Link->GetOuter() == Copy; Link = Link->Next)
	{
		++Length;
	}
	CHECK(Length == 30000);
}

TEST_CASE_METHOD(FObjectFixture, "A subclass can change or drop its parent's subobjects", "[defaults]")
{
	const URoyalSword* Sword = NewObject<URoyalSword>();
	CHECK(Sword->Pommel->IsA<URuby>());
	CHECK(Sword->Pommel->Carats == 4);
	CHECK(Sword->GetDefaultSubobjectByName(TEXT("Pommel")) == Sword->Pommel.Get());
	CHECK(Sword->Charm == nullptr);
	CHECK(NewObject<ULongSword>()->Charm != nullptr);
}

static std::string ErrorWhenConstructorDoes(void (*Mischief)(UMischievous*))
{
	return FatalErrorOf(
		[=]
		{
			GMischief = Mischief;
			const FObjectSystem System;
		});
}

TEST_CASE("A constructor's mistakes are explained, and never hang", "[defaults][hazard-36]")
{
	const auto Twice = [](UMischievous* Object)
	{
		Object->CreateDefaultSubobject<UJewel>(TEXT("Twin"));
		Object->CreateDefaultSubobject<UJewel>(TEXT("Twin"));
	};
	CHECK_CONTAINS(ErrorWhenConstructorDoes(Twice), "Mischievous makes a default subobject named Twin");

	const auto Itself = [](UMischievous* Object) { Object->CreateDefaultSubobject<UMischievous>(TEXT("Again")); };
	CHECK_CONTAINS(ErrorWhenConstructorDoes(Itself), "would never end");

	const auto Mutual = [](UMischievous*)
	{
		bGAccompliceReadsDefaults = true;
		GetDefault<UAccomplice>();
	};
	CHECK_CONTAINS(ErrorWhenConstructorDoes(Mutual), "Mischievous needs Accomplice");

	const auto Late = [](UMischievous*) { FObjectInitializer::Get().DoNotCreateDefaultSubobject(TEXT("Any")); };
	CHECK_CONTAINS(ErrorWhenConstructorDoes(Late), "initializer list");

	CHECK(ErrorWhenConstructorDoes([](UMischievous*) { check(GetDefault<UMischievous>()); }).empty());
}

TEST_CASE_METHOD(FObjectFixture, "A default subobject cannot be made outside a constructor", "[defaults][hazard-36]")
{
	CHECK_CONTAINS(FatalErrorOf([] { NewObject<UJewel>()->CreateDefaultSubobject<UJewel>(TEXT("Late")); }),
		"outside its constructor");
}

TEST_CASE_METHOD(FObjectFixture, "Transient and Within pass to subclasses, but not to default objects", "[defaults]")
{
	CHECK(NewObject<USpark>()->HasAnyFlags(RF_Transient));
	CHECK_FALSE(NewObject<UEmber>()->HasAnyFlags(RF_Transient));
	CHECK_FALSE(GetDefault<USpark>()->HasAnyFlags(RF_Transient));
	CHECK(NewObject<UDeepEngraving>(NewObject<ULongSword>())->HasAnyFlags(RF_Transient));
	CHECK_CONTAINS(FatalErrorOf([] { NewObject<UDeepEngraving>(); }), "Within=Weapon");
}
