// A plain program, without the framework. It prints what happens to its objects, for the tests to read.

#include "HAL/PlatformProcess.h"
#include "Inspector.h"
#include "Machine.h"
#include "Misc/App.h"
#include "UObject/ObjectSystem.h"
#include "UObject/Package.h"

#include <cstdio>

static void Say(const FString& Line)
{
	std::puts(*Line);
	std::fflush(stdout);
}

void UMachine::PreEditChange(FProperty* Property)
{
	Say(FString::Printf("before %s: pressure %d", *Property->GetName(), Pressure));
}

void UMachine::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	Say(FString::Printf("after %s in %s: pressure %d", *Event.GetPropertyName().ToString(),
		*Event.GetMemberPropertyName().ToString(), Pressure));
}

bool UMachine::CanEditChange(const FProperty* Property) const
{
	return Super::CanEditChange(Property) && !(bSealed && Property->GetFName() == "Pressure");
}

void UMachine::Describe(const UMachine* Other, const FVector& Where, FString& Words) const
{
	Words = FString::Printf("%s at %g", *GetNameSafe(Other), Where.Y);
}

void UMachine::MakeBolts(int32 Count)
{
	Bolts.Empty();
	while (Bolts.Num() < Count)
	{
		Bolts.Add(NewObject<UBolt>());
	}
}

/** A server of one's own, as another plugin would have. It listens on a second loopback address. */
static void ServeOwnRoutes()
{
	bool bBusy = false;
	FWebServer Server;
	Server.AddRoute("PUT /api/files/{name}",
		[](const FWebRequest& It) { return FWebResponse(It.Body, "text/plain; name=" + It.GetParameter("name")); },
		{.MaxBodyBytes = 3 << 20, .bRawBody = true});
	Server.AddRoute("GET /api/open", [](const FWebRequest&) { return FWebJson("to all"); }, {.bPublic = true});
	Server.AddRoute("POST /api/busy",
		[&bBusy](const FWebRequest&)
		{
			bBusy = true;
			return FStatus::Ok();
		});
	Server.Start({.Address = "127.0.0.2", .Token = "chosen", .HostNames = {"story.test"}, .MaxWaitSeconds = 2}).Check();
	Say(Server.GetLink());
	while (!IsEngineExitRequested())
	{
		bBusy ? FPlatformProcess::Sleep(0.02f) : Server.ProcessRequests(0.02);
	}
}

int main(int Count, char** Arguments)
{
	FApp::RequestExitOnSignals();
	FBootTrace::Start();
	const FObjectSystem System;
	if (Count > 1 && FString(Arguments[1]) == "own")
	{
		ServeOwnRoutes();
		return 0;
	}
	auto* Boiler = NewObject<UMachine>(GetTransientPackage(), "Boiler");
	Boiler->AddToRoot();
	Boiler->Feeds = NewObject<UMachine>(GetTransientPackage(), "Loom");
	Boiler->Feeds->Title = "<img src=x onerror=\"document.title='run'\">";
	NewObject<UMachine>(GetTransientPackage(), "<b>Scrap");

	const FStatus Status = Inspect(Count > 1 ? FCString::Atoi(Arguments[1]) : 0);
	Say(Status ? FString::Printf("continued with pressure %d", Boiler->Pressure) : Status.GetError());
	return Status ? 0 : 1;
}
