#include "NetFixture.h"

static FNetKinds MakeKinds()
{
	FNetKinds Kinds;
	const bool bRead = FNetKinds::StaticStruct()->ImportText(
		R"x((bFlag=True,bBit=True,Tiny=-3,Large=-9000000000,Real=0.1,Triple[2]=7,Mood=Cross,Role=ROLE_Authority,String="é",)x"
		R"x(Standard="std",Name="Door_3",Class="/Script/Engine.Pawn",Soft="/Game/Reef.Reef",Array=("a",""),Set=("X","Y"),)x"
		R"x(Map=(("k",(X=1,Y=2,Z=3))),Optional=(0),Vector=(1.5),Pair=(1,2),Ordered=((4,"four"))))x",
		&Kinds, nullptr, 0, nullptr, "NetKinds");
	REQUIRE(bRead);
	Kinds.Text = NSLOCTEXT("Net", "Key", "Hello");
	Kinds.Transform = FTransform(FRotator(1, 2, 3), FVector(4, 5, 6));
	Kinds.Guid = FGuid(1, 2, 3, 4);
	Kinds.Date = FDateTime(2020, 1, 2);
	return Kinds;
}

static bool AreSameKinds(const FNetKinds& A, const FNetKinds& B)
{
	return FNetKinds::StaticStruct()->CompareScriptStruct(&A, &B, 0);
}

TEST_CASE_METHOD(FNetFixture, "Every kind of value replicates, and can be an argument")
{
	Start(1);
	ANetProbe* Probe = Spawn(0);
	Probe->Kinds = MakeKinds();
	Probe->Aim = FVector(1.26, 0, 0);
	Settle();
	ANetProbe* Copy = On(0, Probe);
	CHECK((AreSameKinds(Copy->Kinds, MakeKinds()) && Copy->Aim == FVector(1.3, 0, 0)));

	Copy->Kinds.Local = 1;
	Probe->Kinds = {};
	Probe->Kinds.Local = 2;
	Probe->Kinds.Weak = Probe->Kinds.Packed.Actor = Probe;
	Probe->Kinds.Marked = Probe;
	Probe->Kinds.Signal.BindUFunction(Probe, "OnRep_Always");
	Probe->Kinds.Signals.Add(Probe->Kinds.Signal);
	Settle();
	const FNetKinds& Got = Copy->Kinds;
	CHECK((Got.Local == 1 && Got.Map.IsEmpty() && Got.Set.IsEmpty() && !Got.Optional));
	CHECK((Got.Weak == Copy && Got.Packed.Actor == Copy && Got.Marked.GetObject() == Copy));
	CHECK((Got.Signal.IsBoundToObject(Copy) && Got.Signals.Contains(Copy, "OnRep_Always")));
	Probe->Kinds.Packed.Small = 5;
	Settle();
	CHECK((Got.Packed.Small == 5 && Copy->NumKindsNotices == 3));

	FNetKinds Sent = MakeKinds();
	Sent.Signal.BindUFunction(Copy, "K2_DestroyActor");
	Copy->ServerKinds(Sent);
	Settle();
	CHECK(AreSameKinds(Probe->Kinds, MakeKinds()));
}

TEST_CASE_METHOD(FNetFixture, "A new actor has its values before BeginPlay, and RepNotify runs for changes")
{
	Start(1);
	ANetProbe* Probe = Spawn(INDEX_NONE, FVector(1.25, 2, 3));
	Probe->Health = 80;
	Probe->Friend = Spawn();
	Settle();
	ANetProbe* Copy = On(0, Probe);
	CHECK(Take(Copy->Events) == "100>80 Friend Begin:80 ");
	CHECK((Copy->GetActorLocation() == FVector(1.25, 2, 3) && Copy->GetRemoteRole() == ROLE_Authority
		&& !Copy->Destroy()));

	Copy->Health = Probe->Health = 70;
	Copy->Always = Probe->Always = 1;
	Probe->Friend->Destroy();
	Settle();
	CHECK(Take(Copy->Events) == "Alone Always ");
	CHECK(Take(Probe->Events) == "Begin:100 ");
}

TEST_CASE_METHOD(FNetFixture, "Conditions choose who gets a property, and follow a change of owner")
{
	Start(2);
	ANetProbe* Probe = Spawn(0);
	const auto SetAll = [&](int32 Value)
	{ Probe->Initial = Probe->ForOwner = Probe->ForOthers = Probe->Gated = Probe->Never = Value; };
	const auto Seen = [&](int32 Client)
	{
		const ANetProbe* It = On(Client, Probe);
		return std::vector{It->Initial, It->ForOwner, It->ForOthers, It->Gated, It->Never};
	};
	SetAll(1);
	Settle();
	SetAll(2);
	Settle();
	CHECK(Seen(0) == std::vector{1, 2, 0, 0, 0});
	CHECK(Seen(1) == std::vector{1, 0, 2, 0, 0});
	CHECK(Game->GetClientController(0)->Children.Contains(On(0, Probe)));

	Probe->bGateOpen = true;
	Probe->SetOwner(Game->GetServerController(1)->GetPawn());
	Settle();
	CHECK(Seen(0) == std::vector{1, 2, 2, 2, 0});
	CHECK(Seen(1) == std::vector{1, 2, 2, 2, 0});
	CHECK((!On(0, Probe)->HasLocalNetOwner() && On(1, Probe)->HasLocalNetOwner()));
}

TEST_CASE_METHOD(FNetFixture, "Components and subobjects come, change and go with their actor")
{
	Start(2);
	ANetProbe* Probe = Spawn(0);
	Settle();
	auto* Added = CastChecked<UNetPart>(
		Probe->AddComponentByClass(UNetPart::StaticClass(), false, FTransform(FVector(0, 0, 9)), false));
	Added->Level = 4;
	Probe->Item = NewObject<UNetItem>(Added);
	Probe->Item->Charges = 3;
	Added->AddReplicatedSubObject(Probe->Item);
	Probe->OwnersItem = NewObject<UNetItem>(Probe);
	On(0, Probe)->Part->ServerSetLevel(2);
	Settle();
	CollectGarbage(RF_NoFlags);
	const ANetProbe* Copy = On(1, Probe);
	const UNetPart* AddedCopy = On(1, Added);
	REQUIRE(Copy->Item);
	CHECK((Copy->Part->Level == 2 && Copy->Item->Charges == 3 && Copy->Item->GetOuter() == AddedCopy));
	CHECK((AddedCopy->Level == 4 && AddedCopy->HasBegunPlay()
		&& AddedCopy->GetAttachParent() == Copy->GetRootComponent()));
	CHECK(AddedCopy->GetComponentLocation() == FVector(0, 0, 9));
	CHECK((Game->OnClient(0, Probe->OwnersItem.Get()) && !Game->OnClient(1, Probe->OwnersItem.Get())));

	On(0, Added)->ServerSetLevel(5);
	Settle();
	CHECK(AddedCopy->Level == 5);
	Added->DestroyComponent();
	Settle();
	CHECK((!IsValid(AddedCopy) && !IsValid(Copy->Item)));
}

TEST_CASE_METHOD(FNetFixture, "Movement, attachment, hiding and tearing off reach the client")
{
	Start(1);
	ANetProbe* Cart = Spawn();
	ANetProbe* Rider = Spawn();
	Cart->SetReplicateMovement(true);
	Rider->SetReplicateMovement(true);
	Settle();
	Rider->SetActorLocation(FVector(0, 0, 5));
	Rider->AttachToActor(Cart, FAttachmentTransformRules::KeepWorldTransform);
	Cart->SetActorLocationAndRotation(FVector(100.4, 0, 0), FRotator(0, 90, 0));
	Cart->SetActorHiddenInGame(true);
	Settle();
	ANetProbe* Copy = On(0, Rider);
	CHECK((Copy->GetAttachParentActor() == On(0, Cart) && On(0, Cart)->IsHidden()));
	CHECK((Copy->GetActorLocation().Equals(FVector(100, 0, 5)) && Copy->GetActorRotation().Equals(FRotator(0, 90, 0))));

	Rider->DetachFromActor(FDetachmentTransformRules::KeepRelativeTransform);
	Rider->Health = 0;
	Rider->TearOff();
	Settle();
	Rider->Destroy();
	Settle();
	CHECK((IsValid(Copy) && Copy->HasAuthority() && Copy->GetActorLocation().Equals(FVector(0, 0, 5))));
	CHECK_CONTAINS(Copy->Events, "100>0 Torn ");
}

TEST_CASE_METHOD(FNetFixture, "An actor is on a client only while it is relevant, and references to it heal")
{
	Start(2);
	Driver()->RelevantTimeout = 0.5f;
	ANetProbe* Far = Spawn(INDEX_NONE, FVector(20000, 0, 0));
	ANetProbe* Private = Spawn(0);
	ANetProbe* Near = Spawn();
	Private->bOnlyRelevantToOwner = true;
	ANetProbe* Beacon = Spawn(INDEX_NONE, Far->GetActorLocation());
	Beacon->bAlwaysRelevant = true;
	ANetProbe* Escort = Spawn(INDEX_NONE, Far->GetActorLocation());
	Escort->SetOwner(Near);
	Escort->bNetUseOwnerRelevancy = true;
	Near->Friend = Far;
	Near->Slots.Add(1);
	Near->Slots.Items[0].Holder = Far;
	Settle();
	CHECK((Game->OnClient(0, Private) && !Game->OnClient(1, Private)));
	CHECK((Game->OnClient(1, Beacon) && Game->OnClient(1, Escort)));
	for (int32 Visit = 0; Visit < 2; ++Visit)
	{
		CHECK((!Game->OnClient(0, Far) && !IsValid(On(0, Near)->Friend)));
		Far->SetActorLocation({});
		Game->Run(0.5f);
		CHECK((On(0, Near)->Friend == On(0, Far) && On(0, Near)->Slots.Items[0].Holder == On(0, Far)));
		Far->SetActorLocation(FVector(20000, 0, 0));
		Game->Run(1);
	}
	CHECK(Take(On(0, Near)->Events) == "Begin:100 Friend Friend ");
}

TEST_CASE_METHOD(FNetFixture, "An actor is compared once a frame at most, at its frequency, and never while dormant")
{
	Start(3);
	ANetProbe* Fast = Spawn();
	ANetProbe* Slow = Spawn();
	ANetProbe* Asleep = Spawn();
	ANetProbe* FarAsleep = Spawn(INDEX_NONE, FVector(20000, 0, 0));
	Slow->SetNetUpdateFrequency(2);
	Asleep->SetNetDormancy(DORM_DormantAll);
	FarAsleep->SetNetDormancy(DORM_DormantAll);
	Game->Tick();
	Asleep->Health = 1;
	Game->Run(2);
	CHECK(std::vector{Fast->NumComparisons, Slow->NumComparisons, Asleep->NumComparisons} == std::vector{61, 5, 1});
	CHECK((On(0, Asleep)->Health == 100 && !Game->OnClient(0, FarAsleep)));

	Slow->Health = 2;
	Slow->ForceNetUpdate();
	Settle();
	CHECK(On(0, Slow)->Health == 2);

	Asleep->FlushNetDormancy();
	Game->GetServerController(0)->GetPawn()->SetActorLocation(FVector(19000, 0, 0));
	const int32 Late = Game->AddClient();
	Game->Run(1.2f);
	CHECK((On(0, Asleep)->Health == 1 && On(Late, Asleep)->Health == 1 && Asleep->NumComparisons == 2));
	CHECK(Game->OnClient(0, FarAsleep));
}

TEST_CASE_METHOD(FNetFixture, "Under the bandwidth cap the higher priority goes first, and none starves")
{
	Start(1);
	TArray<ANetProbe*> Probes;
	for (int32 Index = 0; Index < 40; ++Index)
	{
		Probes.Add(Spawn());
	}
	Probes.Last()->NetPriority = 100;
	Game->Run(0.5f);
	UNetConnection* Connection = Driver()->ClientConnections[0];
	Connection->CurrentNetSpeed = 1500;
	const int64 Before = Connection->OutTotalBytes;
	for (int32 Frame = 1; Frame <= 60; ++Frame)
	{
		for (ANetProbe* Probe : Probes)
		{
			Probe->Always = Frame;
		}
		Game->Tick();
	}
	CHECK(Connection->OutTotalBytes - Before == Approx(3000).margin(250));
	CHECK(On(0, Probes.Last())->Always >= 59);
	CHECK(!Probes.ContainsByPredicate([&](ANetProbe* It) { return On(0, It)->Always < 40; }));
}

TEST_CASE_METHOD(FNetFixture, "A fast array sends only the items that changed, and tells the client of each")
{
	Start(1);
	ANetProbe* Probe = Spawn();
	FNetSlots& Slots = Probe->Slots;
	for (int32 Count = 0; Count < 500; ++Count)
	{
		Slots.Add(Count);
	}
	Settle();
	FNetSlots& Copy = On(0, Probe)->Slots;
	CHECK(Take(Copy.Events).starts_with("+0 +1 +2 "));

	const int64 Before = Driver()->ClientConnections[0]->OutTotalBytes;
	Slots.Items[1].Count = 1001;
	Slots.MarkItemDirty(Slots.Items[1]);
	Slots.Items.RemoveAt(2);
	Slots.Add(1002);
	Settle();
	CHECK(Take(Copy.Events) == "-2 +1002 =1001 ");
	CHECK((Copy.Items.Num() == 500 && Driver()->ClientConnections[0]->OutTotalBytes - Before < 100));
}

TEST_CASE_METHOD(
	FNetFixture, "With 150 ms of lag and 20% loss, clients reach the server's state and calls arrive once, in order")
{
	Start(3, {}, {.PktLag = GENERATE(75, 150), .PktLagVariance = 20, .PktLoss = 20, .PktDup = 5});
	ANetProbe* Own = Spawn(0);
	REQUIRE(Game->RunUntil([&] { return Game->OnClient(0, Own) != nullptr; }));
	TArray<ANetProbe*> Probes;
	TArray<int32> Expected;
	const FRandomStream Random(1);
	for (int32 Frame = 0; Frame < 200; ++Frame)
	{
		Expected.Add(Frame);
		Own->ClientNote(Frame);
		Game->OnClient(0, Own)->ServerNote(Frame);
		Frame % 5 == 0 ? void(Probes.Add(Spawn())) : void();
		ANetProbe* Probe = Probes[Random.RandHelper(Probes.Num())];
		Probe->Health = Frame;
		Probe->Friend = Probes.Last();
		Probe->Unlisted.Add(Frame % 3, Frame);
		Probe->Slots.Add(Frame);
		Probe->Slots.Items.Num() > 3 ? Probe->Slots.Items.RemoveAt(1) : void();
		Probe->SetNetDormancy(DORM_DormantAll);
		Probe->FlushNetDormancy();
		Probes[Random.RandHelper(Probes.Num())]->Part->Level = Frame;
		Frame % 20 == 19 ? void(Probes.Pop()->Destroy()) : void();
		Game->Tick();
	}
	const auto Describe = [](UWorld* World)
	{
		TArray<FString> Lines;
		for (const ANetProbe* Probe : TActorRange<ANetProbe>(World))
		{
			int32 Sum = 0;
			for (const FNetSlot& Slot : Probe->Slots.Items)
			{
				Sum += Slot.Count;
			}
			const auto* Friend = GetValid(Cast<ANetProbe>(Probe->Friend));
			Lines.Add(FString::Printf("%d %d %d %d %d", Probe->Health, Friend ? Friend->Health : -1,
				Probe->Unlisted.FindRef(1), Sum, Probe->Part->Level));
		}
		Lines.Sort();
		return std::string(*FString::Join(Lines, ", "));
	};
	for (ANetProbe* Probe : Probes)
	{
		Probe->FlushNetDormancy();
	}
	Game->Run(15);
	for (const int32 Client : {0, 1, 2})
	{
		CHECK(Describe(Game->GetClientWorld(Client)) == Describe(Server()));
	}
	CHECK((Own->Notes == Expected && On(0, Own)->Notes == Expected));
	CHECK(Game->GetServerController(0)->PlayerState->GetPingInMilliseconds() > 130);
}
