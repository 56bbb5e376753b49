#include "Armory.h"

#include "Modules/ModuleManager.h"

void (*GMischief)(UMischievous* Object) = nullptr;
bool bGAccompliceReadsDefaults = false;
FString GArmoryEvents;

class FArmoryModule : public IModuleInterface
{
	void StartupModule() override
	{
		GArmoryEvents = ULongSword::StaticClass()->GetDefaultObject(false) ? TEXT("Startup ") : TEXT("TooEarly ");
	}
	void ShutdownModule() override { GArmoryEvents += TEXT("Shutdown "); }
};

IMPLEMENT_MODULE(FArmoryModule, ObjectFixtures)

UWeapon::UWeapon(const FObjectInitializer& Initializer) // NOLINT: NeverInitialized shows that the memory is zeroed.
	: Super(Initializer)
{
	Pommel = CreateDefaultSubobject<UJewel>(TEXT("Pommel"));
	Pommel->Carats = 4;
	Pommel->Owner = this;
	Charm = CreateOptionalDefaultSubobject<UJewel>(TEXT("Charm"));
}

void UWeapon::PostInitProperties()
{
	Super::PostInitProperties();
	DamageAtPostInit = Damage;
}

UMischievous::UMischievous()
{
	if (GMischief)
	{
		GMischief(this);
	}
}

void UMischievous::BeginDestroy()
{
	GArmoryEvents += IsTemplate() ? TEXT("") : TEXT("BeginDestroy ");
	Super::BeginDestroy();
}

UMischievous::~UMischievous()
{
	GArmoryEvents += IsTemplate() ? TEXT("") : TEXT("Destructor ");
}

UAccomplice::UAccomplice()
{
	if (bGAccompliceReadsDefaults)
	{
		GetDefault<UMischievous>();
	}
}
