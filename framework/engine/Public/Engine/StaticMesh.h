#pragma once

#include "StaticMesh.generated.h"

/** A mesh asset: triangles, for your renderer and for collision, and named places to attach things to. */
UCLASS(BlueprintType)
class ENGINE_API UStaticMesh : public UObject
{
	GENERATED_BODY()

public:
	/** Replaces the geometry. Components that already show it need MarkRenderStateDirty and RecreatePhysicsState. */
	void SetGeometry(TArray<FVector3f> InVertices, TArray<int32> InIndices);
	const TArray<FVector3f>& GetVertices() const { return Vertices; }

	/** Three for each triangle. */
	const TArray<int32>& GetIndices() const { return Indices; }

	/** The bounds of the vertices. */
	FBox GetBoundingBox() const;
	FBoxSphereBounds GetBounds() const { return FBoxSphereBounds(GetBoundingBox()); }

	/** Relative to the mesh. */
	UPROPERTY(EditAnywhere, Category = Mesh)
	TMap<FName, FTransform> Sockets;

private:
	UPROPERTY()
	TArray<FVector3f> Vertices;

	UPROPERTY()
	TArray<int32> Indices;

	mutable FBox CachedBox;
};
