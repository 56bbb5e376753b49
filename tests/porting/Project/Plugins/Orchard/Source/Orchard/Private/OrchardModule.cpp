class FOrchardModule : public IModuleInterface
{
	void StartupModule() override { UE_LOG(LogTemp, Display, TEXT("Orchard starts")); }
};

IMPLEMENT_MODULE(FOrchardModule, Orchard)
