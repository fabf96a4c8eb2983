/** What a surface is like, kept in the alpha of its vertex colour. shaders/tackle.glsl blends between these. */
export const FINISH = { cork: 0, cloth: 0.15, canvas: 0.22, satin: 0.45, lacquer: 0.7, metal: 0.9, glow: 1 } as const;
