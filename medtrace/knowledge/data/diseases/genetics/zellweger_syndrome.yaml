# Model-written; not reviewed by a clinician.
name: Zellweger syndrome
synonyms: [Cerebrohepatorenal syndrome, Zellweger spectrum disorder, Peroxisome biogenesis disorder]
icd10cm: E71.510
urgency: urgent
department: genetics
summary: >-
  A newborn is profoundly floppy, feeds poorly and has seizures. The forehead is high, the fontanelles very large and
  the face flat with a broad nasal bridge and epicanthal folds. There is hepatomegaly with jaundice, renal cysts,
  cataracts, deafness and stippled epiphyses. Plasma very-long-chain fatty acids, phytanic acid and pipecolic acid are
  high.
per_100k: 0.07
age: {newborn: 1, infant: 0.35, child: 0.01, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  hypotonia: 0.96
  seizure: 0.75
  raised_vlcfa: 0.97
  hepatomegaly: 0.78
  large_fontanelle: 0.72
  flat_face: 0.68
  frontal_bossing: 0.58
  poor_feeding: 0.82
  jaundice: 0.52
  renal_cysts: 0.55
  epicanthal_folds: 0.42
  raised_transaminases: 0.62
  hearing_loss: 0.4
  lens_opacity: 0.3
  hyporeflexia: 0.52
settled_by: [Plasma very-long-chain fatty acids, PEX gene panel]
treatments: [supportive]
