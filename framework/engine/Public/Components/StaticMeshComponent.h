#pragma once

#include "Components/MeshComponent.h"
#include "Engine/StaticMesh.h"

#include "StaticMeshComponent.generated.h"

/** Shows a UStaticMesh, offers its sockets, and collides by its triangles, with the profile BlockAllDynamic. */
UCLASS()
class ENGINE_API UStaticMeshComponent : public UMeshComponent
{
	GENERATED_BODY()

public:
	UStaticMeshComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	UStaticMesh* GetStaticMesh() const { return StaticMesh; }

	/** False if it shows that mesh already. */
	virtual bool SetStaticMesh(UStaticMesh* NewMesh);

	virtual const UObject* GetMeshAsset() const override { return StaticMesh; }
	virtual bool HasCollisionShape() const override { return StaticMesh && !StaticMesh->GetIndices().IsEmpty(); }
	virtual const UStaticMesh* GetCollisionMesh() const override { return StaticMesh; }
	virtual FBoxSphereBounds CalcBounds(const FTransform& LocalToWorld) const override;
	virtual FTransform GetSocketTransform(FName SocketName, ERelativeTransformSpace Space = RTS_World) const override;
	virtual bool DoesSocketExist(FName SocketName) const override;

private:
	UPROPERTY(EditAnywhere, Category = StaticMesh)
	TObjectPtr<UStaticMesh> StaticMesh;
};
