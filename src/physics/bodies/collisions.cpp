#include "physics/bodies/collisions.hpp"

#include <btBulletDynamicsCommon.h>

#include <glm/geometric.hpp>

namespace slosh {
namespace {

constexpr double tolerance = 0.1;  // spacings; of the meshes that stand for shapes

btVector3 to_bullet(const glm::dvec3& vector) { return {vector.x, vector.y, vector.z}; }
glm::dvec3 to_glm(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

/// Bullet would work out driven bodies' velocities from their last poses, a step late.
class World final : public btDiscreteDynamicsWorld {
 public:
  using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

 private:
  void saveKinematicState(btScalar /*dt*/) override {}  // NOLINT(readability-identifier-naming)
};

}  // namespace

/// Bullet's margins suit bodies some units across, so its lengths are spacings from the tank.
struct Collisions::Bullet {
  double spacing;
  glm::dvec3 origin;
  bool flat;
  std::vector<std::unique_ptr<btTriangleMesh>> meshes;
  std::vector<std::unique_ptr<btCollisionShape>> shapes;
  std::vector<std::unique_ptr<btRigidBody>> parts;  // the solids, and then the tank's walls

  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  World world{&dispatcher, &broadphase, &solver, &configuration};

  btTransform transform(const Pose& pose) const {
    const glm::dmat3& r = pose.rotation;
    return btTransform(btMatrix3x3(to_bullet(r[0]), to_bullet(r[1]), to_bullet(r[2])).transpose(),
                       to_bullet((pose.shift - origin) / spacing));
  }

  Pose pose(const btTransform& transform) const {
    const auto column = [&](int k) { return to_glm(transform.getBasis().getColumn(k)); };
    return {{column(0), column(1), column(2)}, origin + spacing * to_glm(transform.getOrigin())};
  }

  /// A free body that is no ball collides as its convex hull.
  std::unique_ptr<btCollisionShape> shape_of(const Body& body) {
    const Solid& solid = body.solid;
    const bool convex = !solid.container || body.is_free();
    if (const auto* ball = std::get_if<Sphere>(&solid.shape); ball != nullptr && convex) {
      return std::make_unique<btSphereShape>(ball->radius / spacing);
    }
    // Deep enough that in 2-D no contact comes out along z.
    const double depth = 4 * body.radius();
    if (std::holds_alternative<Box>(solid.shape) && convex) {
      const glm::dvec3 half(body.bounds.max.x, body.bounds.max.y, flat ? depth : body.bounds.max.z);
      return std::make_unique<btBoxShape>(to_bullet(half / spacing));
    }
    const TriangleMesh mesh = body.geometry.triangles(tolerance * spacing, 2 * depth);
    const Pose to_local = body.home.inverse();
    const auto vertex = [&](std::size_t k) {
      return to_bullet(to_local(mesh.vertices[k]) / spacing);
    };
    if (mesh.triangles.empty()) return std::make_unique<btEmptyShape>();
    if (body.is_free() || (convex && std::holds_alternative<Cylinder>(solid.shape))) {
      auto hull = std::make_unique<btConvexHullShape>();
      for (std::size_t k = 0; k < mesh.vertices.size(); ++k) hull->addPoint(vertex(k), false);
      hull->optimizeConvexHull();
      hull->recalcLocalAabb();
      return hull;
    }
    btTriangleMesh& triangles = *meshes.emplace_back(std::make_unique<btTriangleMesh>());
    for (const glm::uvec3& corners : mesh.triangles) {
      triangles.addTriangle(vertex(corners.x), vertex(corners.y), vertex(corners.z));
    }
    return std::make_unique<btBvhTriangleMeshShape>(&triangles, true);
  }

  void add(std::unique_ptr<btCollisionShape> shape, const Pose& frame, double mass,
           const glm::dvec3& moments, double friction) {
    btRigidBody& part = *parts.emplace_back(
        std::make_unique<btRigidBody>(mass, nullptr, shape.get(), to_bullet(moments)));
    shapes.push_back(std::move(shape));
    part.setWorldTransform(transform(frame));
    // Bullet multiplies the two bodies' values.
    part.setFriction(std::sqrt(friction));
    part.forceActivationState(DISABLE_DEACTIVATION);
    if (mass == 0) part.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    if (flat) {
      part.setLinearFactor({1, 1, 0});
      part.setAngularFactor({0, 0, 1});
    }
    world.addRigidBody(&part);
  }

  void add_walls(const Scene& scene) {
    const Domain& domain = scene.domain;
    const glm::dvec3 size = domain.bounds.max - domain.bounds.min;
    const auto walled = [&](int axis, int side) {
      const WallType type = domain.type_of(domain.face(axis, side).wall);
      return axis < scene.dimensions && !domain.periodic.at(axis) && type != WallType::open &&
             type != WallType::outflow;
    };
    const double thickness = 8 * spacing;
    // Walls meet at corners, and go on where the domain does.
    Box outer = domain.bounds;
    for (int axis = 0; axis < 3; ++axis) {
      const bool goes_on = axis >= scene.dimensions || domain.periodic.at(axis);
      outer.min[axis] -= goes_on ? glm::length(size) : (walled(axis, 0) ? thickness : 0);
      outer.max[axis] += goes_on ? glm::length(size) : (walled(axis, 1) ? thickness : 0);
    }
    for (int face = 0; face < 6; ++face) {
      const int axis = face / 2;
      if (!walled(axis, face % 2)) continue;
      Box wall = outer;
      if (face % 2 == 0) wall.max[axis] = domain.bounds.min[axis];
      if (face % 2 == 1) wall.min[axis] = domain.bounds.max[axis];
      add(std::make_unique<btBoxShape>(to_bullet((wall.max - wall.min) / (2 * spacing))),
          {.shift = 0.5 * (wall.min + wall.max)}, 0, {}, Solid{}.friction);
    }
  }
};

Collisions::Collisions(const Scene& scene, const std::vector<Body>& bodies)
    : bullet_(new Bullet{scene.spacing, scene.domain.bounds.min, scene.dimensions == 2}) {
  bullet_->world.setGravity({0, 0, 0});
  const double particle_mass = scene.top_density() * std::pow(scene.spacing, scene.dimensions);
  for (const Body& body : bodies) {
    const double density = body.solid.density.value_or(0) / particle_mass;
    bullet_->add(bullet_->shape_of(body), body.now.frame, density * body.shape.volume,
                 density * body.shape.moments / (scene.spacing * scene.spacing),
                 body.solid.friction);
  }
  bullet_->add_walls(scene);
}

Collisions::~Collisions() = default;

void Collisions::resolve(std::vector<Body>& bodies, double dt) {
  for (std::size_t k = 0; k < bodies.size(); ++k) {
    btRigidBody& part = *bullet_->parts[k];
    const btTransform start = bullet_->transform(bodies[k].now.frame);
    part.setInterpolationWorldTransform(start);
    part.setCenterOfMassTransform(start);
    part.setLinearVelocity(to_bullet(bodies[k].next.velocity.linear / bullet_->spacing));
    part.setAngularVelocity(to_bullet(bodies[k].next.velocity.angular));
  }
  bullet_->world.stepSimulation(dt, 0);
  for (std::size_t k = 0; k < bodies.size(); ++k) {
    if (!bodies[k].is_free()) continue;
    const btRigidBody& part = *bullet_->parts[k];
    const glm::dvec3 velocity = bullet_->spacing * to_glm(part.getLinearVelocity());
    const glm::dvec3 push = velocity - bodies[k].next.velocity.linear;
    const bool braced =
        bodies[k].solid.container && glm::length(push) > 0.1 * glm::length(bodies[k].fall) + 1e-9;
    bodies[k].next = {bullet_->pose(part.getWorldTransform()),
                      {velocity, to_glm(part.getAngularVelocity())},
                      braced ? glm::normalize(push) : glm::dvec3(0)};
  }
}

}  // namespace slosh
